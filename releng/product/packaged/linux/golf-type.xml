<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-golf">
    <comment>Mini-golf course</comment>
    <sub-class-of type="text/plain"/>
    <icon name="puttsmith"/>
    <glob pattern="*.golf"/>
  </mime-type>
</mime-info>
