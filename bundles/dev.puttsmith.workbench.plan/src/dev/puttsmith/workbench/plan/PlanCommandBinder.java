package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.widgets.UiBinding;
import java.util.List;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.commands.MCommand;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MHandledMenuItem;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;

/** Joins actions to the commands, keys and menu items of {@code model/plan.e4xmi}. */
final class PlanCommandBinder {
  private final IEclipseContext part;
  private final Widget owner;

  /** Single keys mean something only while the plan is the active part. */
  PlanCommandBinder(IEclipseContext part, Widget owner) {
    this.part = part;
    this.owner = owner;
    part.get(EContextService.class).activateContext("context.plan");
  }

  /** For the Plan menu, which works whichever part has the keyboard. */
  void bind(List<PlanAction> actions) {
    MWindow window = part.get(MApplication.class).getChildren().get(0);
    EHandlerService handlers = window.getContext().get(EHandlerService.class);
    for (PlanAction action : actions) {
      handlers.activateHandler(action.id(), action);
      owner.addListener(SWT.Dispose, event -> handlers.deactivateHandler(action.id(), action));
      for (MHandledMenuItem item :
          part.get(EModelService.class)
              .findElements(window.getMainMenu(), "item." + action.id(), MHandledMenuItem.class)) {
        UiBinding.bind(owner, action.on()::getAsBoolean, item::setSelected);
      }
    }
  }

  /** For commands that each part answers in its own way. */
  void bindWhileActive(List<PlanAction> actions) {
    actions.forEach(action -> part.get(EHandlerService.class).activateHandler(action.id(), action));
  }

  /** The command's name and its key, as in "Brush (B)". */
  String describe(PlanAction action) {
    MApplication application = part.get(MApplication.class);
    MCommand command = application.getCommand(action.id());
    return command.getCommandName()
        + application.getBindingTables().stream()
            .flatMap(table -> table.getBindings().stream())
            .filter(binding -> binding.getCommand() == command)
            .map(binding -> " (" + binding.getKeySequence().replace("M2", "Shift") + ")")
            .findFirst()
            .orElse("");
  }
}
