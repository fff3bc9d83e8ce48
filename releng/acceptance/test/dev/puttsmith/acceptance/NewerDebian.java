package dev.puttsmith.acceptance;

import java.nio.file.Path;

/** Debian sid in a folder, for programs that are too old in the stable release. It needs root. */
public final class NewerDebian {
  public static final Path ROOT =
      Path.of(System.getProperty("user.home"), ".cache/puttsmith-tools/sid");

  private NewerDebian() {}

  /**
   * Installs packages that have spaces between them, and gives an empty folder of this name inside.
   */
  public static Path folderWith(String packages, String name) {
    Terminal outside = Terminal.in(PackagedProduct.HOME);
    Path folder = ROOT.resolve("tmp/projects/" + name);
    outside
        .run("flock releng/newer-debian releng/newer-debian '%s' %s".formatted(ROOT, packages))
        .fine();
    outside.run("rm -rf '%s'; mkdir -p '%1$s'".formatted(folder)).fine();
    return folder;
  }
}
