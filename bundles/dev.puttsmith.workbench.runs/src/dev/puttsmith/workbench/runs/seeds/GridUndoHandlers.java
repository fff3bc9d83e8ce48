package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.workbench.widgets.UiBinding;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.swt.widgets.Widget;

/** Has Undo and Redo act on the grid, while pieces are laid by hand and the part is active. */
final class GridUndoHandlers {
  private GridUndoHandlers() {}

  static void activate(
      Widget owner, SeedsModel seeds, EHandlerService commands, IEventBroker events) {
    Map<String, Step> handlers =
        Map.of(
            "org.eclipse.ui.edit.undo", new Step(seeds::canUndo, seeds::undo),
            "org.eclipse.ui.edit.redo", new Step(seeds::canRedo, seeds::redo));
    UiBinding.bind(
        owner,
        seeds::byHand,
        byHand -> {
          handlers.forEach(byHand ? commands::activateHandler : commands::deactivateHandler);
          events.post(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID);
        });
  }

  private record Step(BooleanSupplier possible, Runnable action) {
    @CanExecute
    boolean enabled() {
      return possible.getAsBoolean();
    }

    @Execute
    void run() {
      action.run();
    }
  }
}
