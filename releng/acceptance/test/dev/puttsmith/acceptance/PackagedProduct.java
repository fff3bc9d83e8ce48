package dev.puttsmith.acceptance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The packaged product, as releng/verify names it in the environment. */
public final class PackagedProduct {
  /** The checkout, which holds the examples and the docs. */
  public static final Path HOME = Path.of(System.getenv("PUTTSMITH_HOME"));

  public static final Path FOLDER = Path.of(System.getenv("PUTTSMITH_PRODUCT"));

  /**
   * Class archives, par checks, Equinox's state and shaders: the first test to need one makes it.
   */
  public static final Path CACHES = HOME.resolve("releng/acceptance/target/home/.cache");

  private PackagedProduct() {}

  /** A call of the product by a user whose home, and so whose settings and cache, are here. */
  public static ProcessBuilder start(Path userHome, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(HOME.resolve("releng/product/start/puttsmith").toString());
    command.addAll(List.of(arguments));
    ProcessBuilder process = new ProcessBuilder(command);
    Map<String, String> environment = process.environment();
    environment.keySet().removeIf(name -> name.startsWith("XDG_") || name.endsWith("DISPLAY"));
    environment.put("HOME", userHome.toString());
    return process;
  }
}
