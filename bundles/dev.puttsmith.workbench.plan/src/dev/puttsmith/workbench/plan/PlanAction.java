package dev.puttsmith.workbench.plan;

import java.util.function.BooleanSupplier;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/**
 * What a command does in the plan. Its name, key and menu item are in the application model.
 *
 * @param id the command's
 * @param on whether its button and its menu item show as chosen
 */
record PlanAction(String id, Runnable deed, BooleanSupplier enabled, BooleanSupplier on) {
  static PlanAction of(String id, Runnable deed) {
    return new PlanAction(id, deed, () -> true, () -> false);
  }

  PlanAction when(BooleanSupplier condition) {
    return new PlanAction(id, deed, condition, on);
  }

  PlanAction checkedWhen(BooleanSupplier condition) {
    return new PlanAction(id, deed, enabled, condition);
  }

  @CanExecute
  boolean canExecute() {
    return enabled.getAsBoolean();
  }

  @Execute
  void execute() {
    deed.run();
  }
}
