<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="dev.puttsmith.model.feature"><category name="puttsmith"/></feature>
  <feature id="dev.puttsmith.language.feature"><category name="puttsmith"/></feature>
  <category-def name="puttsmith" label="Puttsmith"/>
</site>
