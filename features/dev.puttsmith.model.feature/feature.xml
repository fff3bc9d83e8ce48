<?xml version="1.0" encoding="UTF-8"?>
<feature id="dev.puttsmith.model.feature" label="Puttsmith Model" version="0.1.0.qualifier">
  <description>The EMF model of mini-golf courses, with its Ecore and generator model.</description>
  <plugin id="dev.puttsmith.model" version="0.0.0"/>
</feature>
