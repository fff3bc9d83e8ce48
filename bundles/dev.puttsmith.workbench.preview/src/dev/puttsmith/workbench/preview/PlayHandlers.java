package dev.puttsmith.workbench.preview;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.di.annotations.Optional;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MItem;

/** Answers the Play commands anywhere in the window, for as long as there is a preview. */
final class PlayHandlers {
  private final EHandlerService service;
  private final PlayActions actions;
  private final List<Handler> handlers;

  PlayHandlers(MWindow window, PlayActions actions) {
    service = window.getContext().get(EHandlerService.class);
    this.actions = actions;
    handlers = Stream.of(PlayCommand.values()).map(Handler::new).toList();
    handlers.forEach(handler -> service.activateHandler(handler.command.id(), handler));
  }

  void dispose() {
    handlers.forEach(handler -> service.deactivateHandler(handler.command.id(), handler));
  }

  /** The handler of one command. */
  private final class Handler {
    private final PlayCommand command;

    Handler(PlayCommand command) {
      this.command = command;
    }

    @CanExecute
    boolean canExecute(@Optional MItem item) {
      if (item != null) {
        item.setSelected(actions.isOn(command));
      }
      return actions.can(command);
    }

    @Execute
    void execute() {
      actions.run(command);
    }
  }
}
