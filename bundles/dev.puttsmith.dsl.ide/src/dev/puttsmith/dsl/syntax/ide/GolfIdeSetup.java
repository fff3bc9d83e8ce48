package dev.puttsmith.dsl.syntax.ide;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfRuntimeModule;
import org.eclipse.xtext.service.GrammarProvider;
import org.eclipse.xtext.util.Modules2;

/** Makes injectors of the editor services. Commands that only read files need none. */
public final class GolfIdeSetup {
  private GolfIdeSetup() {}

  public static Injector createInjector(Module... more) {
    return Guice.createInjector(
        Modules2.mixin(
            new GolfRuntimeModule(), new GolfIdeModule(), sharedGrammar(), Modules.combine(more)));
  }

  /** Content assist compares the elements of its grammar with those in the parser's nodes. */
  private static Module sharedGrammar() {
    GrammarProvider grammar = GolfLanguage.injector().getInstance(GrammarProvider.class);
    return binder -> binder.bind(GrammarProvider.class).toProvider(() -> grammar);
  }
}
