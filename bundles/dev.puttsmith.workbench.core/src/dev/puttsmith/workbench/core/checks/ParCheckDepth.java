package dev.puttsmith.workbench.core.checks;

import dev.puttsmith.game.Player;
import dev.puttsmith.solver.ParCheck;
import java.util.List;

/** How thoroughly a hole has been checked, least first. */
enum ParCheckDepth {
  NONE,
  /** A draft for the audience, which is enough for the findings. */
  AUDIENCE,
  /** A draft for all the file's players. */
  EVERYONE,
  FULL;

  /** One core is left to the window. */
  private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

  boolean isBelow(ParCheckDepth other) {
    return compareTo(other) < 0;
  }

  ParCheck check(List<Player> players) {
    ParCheck check =
        switch (this) {
          case NONE, AUDIENCE -> ParCheck.draft();
          case EVERYONE -> ParCheck.draft().withPlayers(players);
          case FULL -> ParCheck.full().withPlayers(players);
        };
    return check.withThreads(THREADS);
  }
}
