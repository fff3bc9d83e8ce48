<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.puttsmith.feature" label="Puttsmith" version="0.1.0.qualifier">
  <description>The workbench and the commands for designing mini-golf courses.</description>
  <includes id="dev.puttsmith.language.feature" version="0.0.0"/>
  <plugin id="dev.puttsmith.mesh" version="0.0.0"/>
  <plugin id="dev.puttsmith.drawing" version="0.0.0"/>
  <plugin id="dev.puttsmith.runtime" version="0.0.0"/>
  <plugin id="dev.puttsmith.web" version="0.0.0"/>
  <plugin id="dev.puttsmith.exchange" version="0.0.0"/>
  <plugin id="dev.puttsmith.render" version="0.0.0"/>
  <plugin id="dev.puttsmith.cli" version="0.0.0"/>
  <plugin id="dev.puttsmith.launcher" version="0.0.0"/>
  <plugin id="dev.puttsmith.gef.compat" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.core" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.widgets" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.text" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.plan" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.preview" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.analysis" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench.runs" version="0.0.0"/>
  <plugin id="dev.puttsmith.workbench" version="0.0.0"/>
</feature>
