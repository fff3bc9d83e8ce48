package dev.puttsmith.dsl.syntax.validation;

import com.google.inject.Injector;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import org.eclipse.xtext.testing.IInjectorProvider;

/** Lets Xtext's test helpers be injected. */
public class GolfInjectorProvider implements IInjectorProvider {
  @Override
  public Injector getInjector() {
    return GolfLanguage.injector();
  }
}
