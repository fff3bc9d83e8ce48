<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="fragment" point="org.eclipse.e4.workbench.model">
    <fragment uri="model/fragment.e4xmi" apply="always"/>
  </extension>
</plugin>
