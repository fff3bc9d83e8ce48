package dev.puttsmith.dsl.syntax.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfRuntimeModule;
import org.eclipse.xtext.service.GrammarProvider;
import org.eclipse.xtext.util.Modules2;

/** The injector of the editor services. Commands that only read files never make it. */
public final class GolfIdeSetup {
  private static final Injector INJECTOR =
      Guice.createInjector(
          Modules2.mixin(new GolfRuntimeModule(), new GolfIdeModule(), sharedGrammar()));

  private GolfIdeSetup() {}

  public static Injector injector() {
    return INJECTOR;
  }

  /** Content assist compares the elements of its grammar with those in the parser's nodes. */
  private static Module sharedGrammar() {
    GrammarProvider grammar = GolfLanguage.injector().getInstance(GrammarProvider.class);
    return binder -> binder.bind(GrammarProvider.class).toProvider(() -> grammar);
  }
}
