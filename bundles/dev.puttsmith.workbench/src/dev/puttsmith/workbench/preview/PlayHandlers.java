package dev.puttsmith.workbench.preview;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MItem;
import org.eclipse.e4.ui.workbench.UIEvents;

/** Answers the Play commands anywhere in the window, for as long as there is a preview. */
@SuppressWarnings("restriction")
final class PlayHandlers {
  /** What carries the commands out. */
  interface Target {
    boolean can(PlayCommand command);

    /** For the commands that are switches: whether this one is on. */
    boolean isOn(PlayCommand command);

    void run(PlayCommand command);
  }

  private final EHandlerService service;
  private final IEventBroker events;
  private final Target target;
  private final List<Handler> handlers;
  private List<Boolean> announced = List.of();

  PlayHandlers(MWindow window, Target target) {
    service = window.getContext().get(EHandlerService.class);
    events = window.getContext().get(IEventBroker.class);
    this.target = target;
    handlers = Stream.of(PlayCommand.values()).map(Handler::new).toList();
    handlers.forEach(handler -> service.activateHandler(handler.command.id(), handler));
  }

  /** Has the tool bars ask again, if an answer has changed. */
  void refresh() {
    List<Boolean> answers =
        Stream.of(PlayCommand.values())
            .flatMap(command -> Stream.of(target.can(command), target.isOn(command)))
            .toList();
    if (!answers.equals(announced)) {
      announced = answers;
      events.post(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID);
    }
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
    boolean canExecute(@org.eclipse.e4.core.di.annotations.Optional MItem item) {
      if (item != null) {
        item.setSelected(target.isOn(command));
      }
      return target.can(command);
    }

    @Execute
    void execute() {
      target.run(command);
    }
  }
}
