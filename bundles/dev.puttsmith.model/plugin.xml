<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:puttsmith:golf" class="dev.puttsmith.model.golf.MGolfPackage" genModel="model/golf.genmodel"/>
  </extension>
</plugin>
