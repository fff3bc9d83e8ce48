package dev.puttsmith.dsl.syntax;

import com.google.inject.Injector;
import dev.puttsmith.dsl.PlayerText;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.game.Player;
import dev.puttsmith.model.golf.MDeclaration;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/** The one injector of the language, made when it is first needed. */
public final class GolfLanguage {
  private static final Injector INJECTOR =
      new GolfStandaloneSetup().createInjectorAndDoEMFRegistration();

  private static final GolfResource BUILT_IN =
      INJECTOR
          .getInstance(GolfResourceSet.class)
          .load(
              GolfResourceSet.BUILT_IN,
              new SourceFile(
                  Path.of("built-in.golf"),
                  Stream.concat(
                          ProfileTranslator.BUILT_IN.stream()
                              .map(profile -> "physics " + profile.name() + " {}"),
                          Player.BUILT_IN.stream().map(PlayerText::of))
                      .collect(Collectors.joining("\n")),
                  0))
          .link();

  private GolfLanguage() {}

  public static Injector injector() {
    return INJECTOR;
  }

  /** Parses a text apart from any project. */
  public static GolfResource parse(Path file, String text) {
    return INJECTOR.getInstance(GolfResourceSet.class).load(new SourceFile(file, text, 0));
  }

  /** Declarations for the built-in profiles and players, so that they are linked like any other. */
  public static GolfResource builtIn() {
    return BUILT_IN;
  }

  public static boolean isBuiltIn(MDeclaration declaration) {
    return declaration.eResource() == BUILT_IN;
  }

  /** Whether no declaration of a kind may have this name. */
  public static boolean reserves(EClass kind, String name) {
    return !BUILT_IN.named(kind, name).isEmpty() && !name.equals(Player.NOVICE.name());
  }
}
