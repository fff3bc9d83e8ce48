package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.widgets.ShowPartHandler;
import jakarta.annotation.PostConstruct;
import java.util.function.Consumer;
import org.eclipse.e4.core.commands.EHandlerService;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/** The add-on that handles the commands of {@code model/text.e4xmi}, on the tab in front. */
public final class TextCommandsAddon {
  private record Handler(Consumer<TextPart> action) {
    @CanExecute
    boolean possible(DocumentTabsAddon tabs) {
      return tabs.front().isPresent();
    }

    @Execute
    void run(DocumentTabsAddon tabs) {
      tabs.activateFront().ifPresent(action);
    }
  }

  private EHandlerService handlers;

  @PostConstruct
  void start(EHandlerService service, MApplication application, EModelService model) {
    handlers = service;
    on("complete", part -> part.actions().complete());
    on("quickFix", part -> part.actions().quickFix());
    on("explain", part -> part.actions().explain());
    on("definition", part -> part.actions().goToDefinition());
    on(
        "references",
        part ->
            part.actions()
                .findReferences(
                    found -> {
                      ShowPartHandler.show(SearchPart.ID, application);
                      ((SearchPart) ((MPart) model.find(SearchPart.ID, application)).getObject())
                          .showReferences(found);
                    }));
    on("line", part -> part.actions().goToLine());
    on("bracket", part -> part.actions().goToBracket());
    on("find", part -> part.findBar().open(false));
    on("replace", part -> part.findBar().open(true));
    on("findNext", part -> part.findBar().find(true));
    on("findPrevious", part -> part.findBar().find(false));
    on("rename", part -> part.actions().rename());
    on("comment", part -> part.actions().toggleComment());
    on("format", part -> part.actions().format());
    on("fold", part -> part.folding().toggle());
    on("foldAll", part -> part.folding().foldAll());
    on("unfoldAll", part -> part.folding().unfoldAll());
  }

  private void on(String command, Consumer<TextPart> action) {
    handlers.activateHandler("text." + command, new Handler(action));
  }
}
