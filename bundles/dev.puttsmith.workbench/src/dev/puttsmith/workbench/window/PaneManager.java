package dev.puttsmith.workbench.window;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MStackElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;

/**
 * Sizes the window's panes. A pane is maximised by giving the others no room: e4's own way moves
 * widgets to another shell, which an OpenGL canvas does not survive.
 */
@Creatable
@Singleton
final class PaneManager {
  private final List<MPartSashContainerElement> panes;
  private final PaneLayout standard;
  private Optional<PaneLayout> beforeMaximising = Optional.empty();

  @Inject
  PaneManager(MApplication application, EModelService model) {
    panes =
        model.findElements(application, null, MPartSashContainerElement.class).stream()
            .filter(pane -> pane instanceof MPartStack || pane instanceof MPartSashContainer)
            .toList();
    standard = layout();
  }

  List<MPartStack> stacks() {
    return panes.stream().filter(MPartStack.class::isInstance).map(MPartStack.class::cast).toList();
  }

  /** As it is, or will be again once no pane is maximised. */
  PaneLayout layout() {
    Map<String, Integer> weights = new HashMap<>();
    panes.forEach(
        pane -> weights.put(pane.getElementId(), Integer.valueOf(pane.getContainerData())));
    Set<String> inFront =
        fixedStacks()
            .map(
                stack ->
                    Objects.requireNonNullElse(
                        stack.getSelectedElement(), stack.getChildren().get(0)))
            .map(MStackElement::getElementId)
            .collect(Collectors.toSet());
    return new PaneLayout(beforeMaximising.map(PaneLayout::weights).orElse(weights), inFront);
  }

  void restore(String remembered) {
    arrange(standard.changedBy(remembered));
  }

  void reset() {
    arrange(standard);
  }

  void toggleMaximised(MUIElement stack) {
    if (beforeMaximising.isPresent()) {
      arrange(layout());
      return;
    }
    beforeMaximising = Optional.of(layout());
    panes.stream().filter(pane -> !holds(pane, stack)).forEach(pane -> pane.setContainerData("0"));
  }

  /** The keyboard must not go to a part that has no room. */
  void makeRoomFor(MPart part) {
    if (panes.stream().anyMatch(pane -> holds(pane, part) && pane.getContainerData().equals("0"))) {
      arrange(layout());
    }
  }

  private void arrange(PaneLayout wanted) {
    beforeMaximising = Optional.empty();
    panes.forEach(
        pane -> pane.setContainerData(wanted.weights().get(pane.getElementId()).toString()));
    fixedStacks()
        .forEach(
            stack ->
                stack.getChildren().stream()
                    .filter(tab -> wanted.inFront().contains(tab.getElementId()))
                    .forEach(stack::setSelectedElement));
  }

  /** The text's tabs come and go with the documents. */
  private Stream<MPartStack> fixedStacks() {
    return stacks().stream().filter(stack -> !stack.getElementId().equals("stack.text"));
  }

  private static boolean holds(MUIElement pane, MUIElement element) {
    return element != null && (element == pane || holds(pane, element.getParent()));
  }
}
