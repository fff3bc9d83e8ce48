package dev.puttsmith.workbench.runs.playtest;

import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** The handlers of the test-play that {@code model/runs.e4xmi} names. */
public final class PlaytestHandlers {
  private PlaytestHandlers() {}

  /** Goes on with the run, or to its loadout. */
  public static final class ResumeHandler {
    @Execute
    void run(PlaytestManager tests) {
      tests.resume();
    }
  }

  /** Drops the run, and goes to the loadout. */
  public static final class StartAgainHandler {
    @Execute
    void run(PlaytestManager tests) {
      tests.startAgain();
    }
  }

  /** Asks for a hole and a loadout. */
  public static final class JumpToHandler {
    @Execute
    void run(PlaytestManager tests) {
      tests.askForJump();
    }
  }

  /** Shows what the player carries. */
  public static final class InspectHandler {
    @CanExecute
    boolean enabled(PlaytestManager tests) {
      return tests.underWay().isPresent();
    }

    @Execute
    void run(PlaytestManager tests) {
      tests.inspect();
    }
  }
}
