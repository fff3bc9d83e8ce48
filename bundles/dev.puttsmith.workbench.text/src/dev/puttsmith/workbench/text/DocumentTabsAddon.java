package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.TextRevealRequest;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.UIEvents.EventTags;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.e4.ui.workbench.modeling.ISaveHandler;
import org.eclipse.jface.action.LegacyActionTools;
import org.osgi.service.event.Event;

/**
 * The add-on that keeps a tab for each open document, and brings the requested one to the front.
 */
public final class DocumentTabsAddon {
  private static final String DOCUMENT = GolfDocument.class.getName();

  private final MApplication application;
  private final EModelService model;
  private final Workspace workspace;
  private final WorkbenchSelection selection;
  private final Map<GolfDocument, MPart> tabs = new HashMap<>();
  private Optional<MPart> empty = Optional.empty();

  /** While tabs come and go, e4 selects others, and that is not the user's choice. */
  private boolean arranging;

  @Inject
  DocumentTabsAddon(
      MApplication application,
      EModelService model,
      IEventBroker events,
      Workspace workspace,
      WorkbenchSelection selection) {
    this.application = application;
    this.model = model;
    this.workspace = workspace;
    this.selection = selection;
    application.getContext().set(DocumentTabsAddon.class, this);
    events.subscribe(UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> start(events));
  }

  static Optional<GolfDocument> documentOf(Object element) {
    return element instanceof MPart part
        ? Optional.ofNullable((GolfDocument) part.getTransientData().get(DOCUMENT))
        : Optional.empty();
  }

  Optional<MPart> front() {
    return tabs.values().stream()
        .filter(tab -> tab.getParent() != null && tab.getParent().getSelectedElement() == tab)
        .min(Comparator.comparing(tab -> !documentOf(tab).equals(selection.document().getValue())));
  }

  Optional<TextPart> activateFront() {
    front().filter(tab -> tab != parts().getActivePart()).ifPresent(parts()::activate);
    return front().map(tab -> (TextPart) tab.getObject());
  }

  private void start(IEventBroker events) {
    window().getContext().set(ISaveHandler.class, new TabSaveHandler(workspace));
    events.subscribe(UIEvents.ElementContainer.TOPIC_SELECTEDELEMENT, this::tabChosen);
    events.subscribe(UIEvents.UIElement.TOPIC_TOBERENDERED, this::tabHidden);
    workspace.documents().addChangeListener(event -> syncTabs());
    selection
        .request()
        .addChangeListener(event -> selection.request().getValue().ifPresent(this::handleRequest));
    syncTabs();
    selection.request().getValue().ifPresent(this::handleRequest);
    ISideEffect.create(this::label);
  }

  private void handleRequest(TextRevealRequest request) {
    syncTabs();
    MPart tab = tabs.get(request.document());
    MUIElement covering = tab.getParent().getSelectedElement();
    // A plan that shares a stack with the text stays in front while it is worked on.
    if (request.focus() || covering == null || covering.getElementId().startsWith("part.text")) {
      parts().bringToTop(tab);
    }
    if (tab.getObject() instanceof TextPart part) {
      request.span().ifPresent(part.editor()::show);
      if (request.focus()) {
        parts().activate(tab);
        part.focus();
      }
    }
  }

  private void syncTabs() {
    List<GolfDocument> open = workspace.documents().getValue();
    arranging = true;
    try {
      // New tabs come before old ones go, so that the keyboard stays in this stack.
      open.stream()
          .filter(document -> !tabs.containsKey(document))
          .forEach(document -> tabs.put(document, add(document)));
      if (open.isEmpty() && empty.isEmpty()) {
        empty = Optional.of(add(parts().createPart("part.text.empty")));
      } else if (!open.isEmpty()) {
        empty.ifPresent(this::remove);
        empty = Optional.empty();
      }
      for (GolfDocument document : List.copyOf(tabs.keySet())) {
        if (!open.contains(document)) {
          remove(tabs.remove(document));
        }
      }
      if (stack().getSelectedElement() == null) {
        stack().setSelectedElement(open.isEmpty() ? empty.orElseThrow() : tabs.get(open.get(0)));
      }
    } finally {
      arranging = false;
    }
  }

  private MPart add(GolfDocument document) {
    MPart tab = parts().createPart("part.text");
    tab.getTransientData().put(DOCUMENT, document);
    tab.setLabel(LegacyActionTools.escapeMnemonics(document.file().getFileName().toString()));
    tab.setTooltip(LegacyActionTools.escapeMnemonics(document.file().toString()));
    return add(tab);
  }

  private MPart add(MPart tab) {
    tab.getPersistedState().put(IWorkbench.PERSIST_STATE, "false");
    tab.getTags().add(EPartService.REMOVE_ON_HIDE_TAG);
    stack().getChildren().add(tab);
    return tab;
  }

  private void remove(MPart tab) {
    if (tab.isToBeRendered()) {
      parts().hidePart(tab, true);
    }
  }

  private void label() {
    for (GolfDocument document : workspace.documents().getValue()) {
      tabs.get(document).setDirty(document.dirty().getValue());
    }
  }

  private void tabChosen(Event event) {
    if (!arranging) {
      documentOf(event.getProperty(EventTags.NEW_VALUE)).ifPresent(selection::cameToFront);
    }
  }

  /** e4 closes a clean tab without asking anyone. */
  private void tabHidden(Event event) {
    if (!arranging && Boolean.FALSE.equals(event.getProperty(EventTags.NEW_VALUE))) {
      documentOf(event.getProperty(EventTags.ELEMENT))
          .filter(tabs::containsKey)
          .ifPresent(workspace::close);
    }
  }

  private MWindow window() {
    return application.getChildren().get(0);
  }

  private MPartStack stack() {
    return (MPartStack) model.find("stack.text", window());
  }

  private EPartService parts() {
    return window().getContext().get(EPartService.class);
  }
}
