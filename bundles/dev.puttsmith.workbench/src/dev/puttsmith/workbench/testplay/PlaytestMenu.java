package dev.puttsmith.workbench.testplay;

import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** The handlers of the test-play that {@code model/runs.e4xmi} names. */
public final class PlaytestMenu {
  private PlaytestMenu() {}

  /** Goes on with the run, or to its loadout. */
  public static final class Resume {
    @Execute
    void run(Playtests tests) {
      tests.resume();
    }
  }

  /** Drops the run, and goes to the loadout. */
  public static final class StartAgain {
    @Execute
    void run(Playtests tests) {
      tests.startAgain();
    }
  }

  /** Asks for a hole and a loadout. */
  public static final class JumpTo {
    @Execute
    void run(Playtests tests) {
      tests.askForJump();
    }
  }

  /** Shows what the player carries. */
  public static final class Inspect {
    @CanExecute
    boolean enabled(Playtests tests) {
      return tests.underWay().isPresent();
    }

    @Execute
    void run(Playtests tests) {
      tests.inspect();
    }
  }
}
