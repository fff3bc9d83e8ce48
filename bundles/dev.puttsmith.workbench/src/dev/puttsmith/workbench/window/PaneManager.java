package dev.puttsmith.workbench.window;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Monitor;

/**
 * Arranges the window's panes. A pane is maximised by giving the others no room, so that no widget
 * has to move.
 */
@Creatable
@Singleton
final class PaneManager {
  private static final int USUAL_WEIGHT = 5000;

  private final PaneModel panes;
  private final Display display;
  private final PaneLayout standard;

  /** Those that have no room for now, with the weights that they had. */
  private final Map<MUIElement, String> squeezed = new HashMap<>();

  @Inject
  PaneManager(MApplication application, EModelService model, Display display) {
    panes = new PaneModel(application.getChildren().get(0), model);
    this.display = display;
    standard = layout();
  }

  /** As it is, or will be again once no pane is maximised. */
  PaneLayout layout() {
    return panes.read(
        pane -> {
          String weight = squeezed.getOrDefault(pane, Objects.toString(pane.getContainerData()));
          return weight.matches("[1-9]\\d{0,8}") ? Integer.parseInt(weight) : USUAL_WEIGHT;
        });
  }

  void restore(String remembered) {
    arrange(standard.changedBy(remembered));
  }

  void reset() {
    arrange(standard);
  }

  void arrange(PaneLayout wanted) {
    unsqueeze();
    if (!wanted.equals(layout())) {
      Optional<MPart> active =
          Optional.ofNullable(panes.window().getContext())
              .map(context -> context.get(EPartService.class).getActivePart());
      panes.build(wanted, Stream.of(display.getMonitors()).map(Monitor::getClientArea).toList());
      active
          .filter(part -> part.getParent().getSelectedElement() == part)
          .ifPresent(
              part -> panes.window().getContext().get(EPartService.class).activate(part, true));
    }
  }

  /**
   * A window that is closed gives its tabs back to the stacks that they come from, or else to the
   * main window's last.
   */
  void dock(MWindow detached) {
    EModelService model = panes.model();
    List<MPartStack> stacks =
        model.findElements(panes.window().getChildren().get(0), null, MPartStack.class);
    if (stacks.isEmpty() || model.find(PaneLayout.TEXT, detached) != null) {
      reset();
      return;
    }
    for (MPart part : model.findElements(detached, null, MPart.class)) {
      String home =
          standard
              .panes()
              .filter(pane -> pane.tabs().contains(part.getElementId()))
              .map(PaneLayout.Pane::id)
              .findFirst()
              .orElse(PaneLayout.TEXT);
      MPartStack stack =
          stacks.stream()
              .filter(each -> home.equals(each.getElementId()))
              .findFirst()
              .orElse(stacks.get(stacks.size() - 1));
      model.move(part, stack);
      panes.window().getContext().get(EPartService.class).activate(part);
    }
  }

  void toggleMaximised(MUIElement stack) {
    if (!squeezed.isEmpty()) {
      unsqueeze();
      return;
    }
    for (MUIElement held = stack;
        held.getParent() instanceof MPartSashContainerElement;
        held = held.getParent()) {
      for (MUIElement beside : held.getParent().getChildren()) {
        if (beside != held) {
          squeezed.put(beside, Objects.toString(beside.getContainerData()));
          beside.setContainerData("0");
        }
      }
    }
  }

  /** The keyboard must not go to a part that has no room. */
  void makeRoomFor(MPart part) {
    if (Stream.<MUIElement>iterate(part, Objects::nonNull, MUIElement::getParent)
        .anyMatch(squeezed::containsKey)) {
      unsqueeze();
    }
  }

  private void unsqueeze() {
    squeezed.forEach(MUIElement::setContainerData);
    squeezed.clear();
  }
}
