package dev.puttsmith.workbench.runs.balance;

import java.util.Optional;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** The handlers of the balance check that {@code model/runs.e4xmi} names. */
public final class BalanceHandlers {
  private BalanceHandlers() {}

  private static Optional<BalancePart> inside(MPart part) {
    return Optional.ofNullable((BalancePart) part.getObject());
  }

  /** Shows the part, and checks the chosen run. */
  public static final class CheckHandler {
    @Execute
    void run(EPartService parts) {
      inside(parts.showPart(BalancePart.ID, EPartService.PartState.ACTIVATE))
          .ifPresent(BalancePart::check);
    }
  }

  /** Stops the check. */
  public static final class CancelHandler {
    @CanExecute
    boolean enabled(EPartService parts) {
      return inside(parts.findPart(BalancePart.ID)).filter(BalancePart::running).isPresent();
    }

    @Execute
    void run(EPartService parts) {
      inside(parts.findPart(BalancePart.ID)).ifPresent(BalancePart::cancel);
    }
  }
}
