package dev.puttsmith.acceptance;

import java.nio.file.Path;

/** What releng/package writes. The first test to ask has it made. */
public final class ReleaseArchives {
  private ReleaseArchives() {}

  public static Path folder() {
    Terminal.in(PackagedProduct.HOME)
        .run(
            """
            set -e
            cd releng/acceptance/target
            exec 9>dist.lock; flock 9
            [[ -d dist ]] || { PUTTSMITH_TOOLS='%s' ../../package unfinished; mv unfinished dist; }
            """
                .formatted(NewerDebian.ROOT.getParent()))
        .fine();
    return PackagedProduct.HOME.resolve("releng/acceptance/target/dist");
  }
}
