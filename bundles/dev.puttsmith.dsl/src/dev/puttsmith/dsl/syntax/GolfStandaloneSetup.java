package dev.puttsmith.dsl.syntax;

import com.google.inject.Injector;
import dev.puttsmith.model.golf.MGolfPackage;
import org.eclipse.emf.ecore.EPackage;

/** Registers the language without the extension registry, which the commands do not have. */
public class GolfStandaloneSetup extends GolfStandaloneSetupGenerated {
  @Override
  public Injector createInjectorAndDoEMFRegistration() {
    EPackage.Registry.INSTANCE.put(MGolfPackage.eNS_URI, MGolfPackage.eINSTANCE);
    return super.createInjectorAndDoEMFRegistration();
  }
}
