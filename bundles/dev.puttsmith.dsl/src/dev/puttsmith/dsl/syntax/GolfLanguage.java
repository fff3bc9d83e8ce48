package dev.puttsmith.dsl.syntax;

import com.google.inject.Injector;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.model.golf.MDeclaration;
import java.nio.file.Path;
import java.util.stream.Collectors;

/** The one injector of the language, made when it is first needed. */
public final class GolfLanguage {
  private static final Injector INJECTOR =
      new GolfStandaloneSetup().createInjectorAndDoEMFRegistration();

  private static final GolfResource BUILT_IN =
      parse(
          Path.of("built-in.golf"),
          ProfileTranslator.BUILT_IN.stream()
              .map(profile -> "physics " + profile.name() + " {}")
              .collect(Collectors.joining("\n")));

  private GolfLanguage() {}

  public static Injector injector() {
    return INJECTOR;
  }

  /**
   * Parses a text. It sees no other file until it is told to {@link GolfResource#setVisibleFiles}
   * some.
   */
  public static GolfResource parse(Path file, String text) {
    GolfResource resource = INJECTOR.getInstance(GolfResource.class);
    resource.parse(file, text);
    return resource;
  }

  /** Declarations for the built-in profiles, so that they are linked like any other. */
  public static GolfResource builtIn() {
    return BUILT_IN;
  }

  public static boolean isBuiltIn(MDeclaration declaration) {
    return declaration.eResource() == BUILT_IN;
  }
}
