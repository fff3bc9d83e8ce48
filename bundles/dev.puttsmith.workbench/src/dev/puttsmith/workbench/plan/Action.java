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
record Action(String id, Runnable deed, BooleanSupplier enabled, BooleanSupplier on) {
  static Action of(String id, Runnable deed) {
    return new Action(id, deed, () -> true, () -> false);
  }

  Action when(BooleanSupplier condition) {
    return new Action(id, deed, condition, on);
  }

  Action onWhile(BooleanSupplier condition) {
    return new Action(id, deed, enabled, condition);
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
