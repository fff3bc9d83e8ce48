<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Puttsmith" application="org.eclipse.e4.ui.workbench.swt.E4Application">
      <property name="appName" value="Puttsmith"/>
      <property name="applicationXMI" value="dev.puttsmith.workbench/model/application.e4xmi"/>
      <!-- The layout is kept with the settings, in a form that outlasts a change of the model. -->
      <property name="persistState" value="false"/>
      <property name="lifeCycleURI" value="bundleclass://dev.puttsmith.workbench/dev.puttsmith.workbench.WorkbenchLifeCycle"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <theme id="dev.puttsmith.light" label="Light" basestylesheeturi="css/light.css"/>
    <theme id="dev.puttsmith.dark" label="Dark" basestylesheeturi="css/dark.css"/>
  </extension>
</plugin>
