<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.puttsmith.language.feature" label="Puttsmith Language" version="0.1.0.qualifier">
  <description>The Xtext language of .golf files, with its grammar, rules and editor services.</description>
  <includes id="dev.puttsmith.model.feature" version="0.0.0"/>
  <plugin id="dev.puttsmith.physics" version="0.0.0"/>
  <plugin id="dev.puttsmith.game" version="0.0.0"/>
  <plugin id="dev.puttsmith.solver" version="0.0.0"/>
  <plugin id="dev.puttsmith.dsl" version="0.0.0"/>
  <plugin id="dev.puttsmith.dsl.ide" version="0.0.0"/>
</feature>
