package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.workbench.runs.ChosenRun;
import java.util.function.Consumer;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** Carries out the commands of the Seeds part, from anywhere in the window. */
public abstract class SeedsHandler {
  private final Consumer<SeedsPart> action;

  SeedsHandler(Consumer<SeedsPart> action) {
    this.action = action;
  }

  @CanExecute
  boolean enabled(ChosenRun chosen) {
    return chosen.runSnapshot().isPresent();
  }

  @Execute
  void run(EPartService parts) {
    if (parts.showPart(SeedsPart.ID, EPartService.PartState.ACTIVATE).getObject()
        instanceof SeedsPart part) {
      action.accept(part);
    }
  }

  /** Switches from the sheet to the grid, or back. */
  public static final class ByHandHandler extends SeedsHandler {
    public ByHandHandler() {
      super(SeedsPart::toggleByHand);
    }
  }

  /** Writes the chosen hole to a file. */
  public static final class KeepHandler extends SeedsHandler {
    public KeepHandler() {
      super(SeedsPart::keep);
    }
  }
}
