package dev.puttsmith.workbench.window;

import dev.puttsmith.workbench.window.PaneLayout.Detached;
import dev.puttsmith.workbench.window.PaneLayout.Pane;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.MElementContainer;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.model.application.ui.basic.MWindowElement;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Reads a layout from the application model, and builds one into it. */
record PaneModel(MWindow window, EModelService model) {
  /** Panes that hold only tabs of files are left out, since those come and go. */
  PaneLayout read(ToIntFunction<MPartSashContainerElement> weights) {
    List<Detached> detached = new ArrayList<>();
    for (MWindow own : window.getWindows()) {
      String placement =
          new WindowPlacement(
                  new Rectangle(own.getX(), own.getY(), own.getWidth(), own.getHeight()), false)
              .text();
      paneIn(own, weights).ifPresent(pane -> detached.add(new Detached(placement, pane)));
    }
    return new PaneLayout(paneIn(window, weights).orElse(Pane.row(1)), detached);
  }

  /**
   * Parts move with their widgets. Those that the layout does not name go to its last stack in the
   * main window.
   */
  void build(PaneLayout layout, List<Rectangle> screens) {
    Map<String, MPart> parts = new LinkedHashMap<>();
    MPartStack text = (MPartStack) model.find(PaneLayout.TEXT, window);
    for (MPart part : model.findElements(window, null, MPart.class)) {
      if (!isOfAFile(part)) {
        parts.put(part.getElementId(), part);
        takeOut(part);
      } else if (!text.getChildren().contains(part)) {
        takeOut(part);
        text.getChildren().add(part);
      }
    }
    takeOut(text);
    List<MUIElement> old =
        Stream.<MUIElement>concat(window.getChildren().stream(), window.getWindows().stream())
            .toList();
    MPartSashContainer root =
        sashOf(
            layout.main().panes().isEmpty() && !layout.main().row()
                ? Pane.row(1, layout.main())
                : layout.main(),
            parts,
            text);
    List<MWindow> windows =
        layout.detached().stream().map(own -> windowOf(own, screens, parts, text)).toList();
    if (!parts.isEmpty()) {
      root.getChildren()
          .add(elementOf(Pane.stack("", 2500, parts.keySet().toArray(String[]::new)), parts, text));
    }
    window.getChildren().add(root);
    window.getWindows().addAll(windows);
    for (MUIElement gone : old) {
      gone.setToBeRendered(false);
      window.getChildren().remove(gone);
      window.getWindows().remove(gone);
    }
  }

  private Optional<Pane> paneIn(MWindow own, ToIntFunction<MPartSashContainerElement> weights) {
    return own.getChildren().stream()
        .filter(MPartSashContainerElement.class::isInstance)
        .flatMap(child -> paneOf((MPartSashContainerElement) child, weights).stream())
        .findFirst();
  }

  private Optional<Pane> paneOf(
      MPartSashContainerElement element, ToIntFunction<MPartSashContainerElement> weights) {
    String id = Objects.toString(element.getElementId(), "");
    if (element instanceof MPartSashContainer sash) {
      List<Pane> panes =
          sash.getChildren().stream().flatMap(child -> paneOf(child, weights).stream()).toList();
      return Optional.of(
              new Pane(id, weights.applyAsInt(sash), sash.isHorizontal(), panes, List.of(), ""))
          .filter(any -> !panes.isEmpty());
    }
    List<String> tabs =
        model.findElements(element, null, MPart.class).stream()
            .filter(part -> !isOfAFile(part))
            .map(MPart::getElementId)
            .toList();
    String front =
        element instanceof MPartStack stack
                && stack.getSelectedElement() != null
                && tabs.contains(stack.getSelectedElement().getElementId())
            ? stack.getSelectedElement().getElementId()
            : "";
    return Optional.of(new Pane(id, weights.applyAsInt(element), false, List.of(), tabs, front))
        .filter(any -> !tabs.isEmpty() || id.equals(PaneLayout.TEXT));
  }

  /** One whose screen has gone comes to the first. */
  private MWindow windowOf(
      Detached detached, List<Rectangle> screens, Map<String, MPart> parts, MPartStack text) {
    Rectangle box =
        WindowPlacement.parse(detached.placement(), screens)
            .map(WindowPlacement::bounds)
            .orElse(new Rectangle(screens.get(0).x + 80, screens.get(0).y + 80, 640, 480));
    MWindow own = model.createModelElement(MTrimmedWindow.class);
    own.setX(box.x);
    own.setY(box.y);
    own.setWidth(box.width);
    own.setHeight(box.height);
    own.getChildren().add((MWindowElement) elementOf(detached.pane(), parts, text));
    return own;
  }

  private MPartSashContainer sashOf(Pane pane, Map<String, MPart> parts, MPartStack text) {
    MPartSashContainer sash = model.createModelElement(MPartSashContainer.class);
    sash.setHorizontal(pane.row());
    pane.panes().forEach(inner -> sash.getChildren().add(elementOf(inner, parts, text)));
    return named(sash, pane);
  }

  private MPartSashContainerElement elementOf(
      Pane pane, Map<String, MPart> parts, MPartStack text) {
    if (!pane.panes().isEmpty()) {
      return sashOf(pane, parts, text);
    }
    MPartStack stack =
        pane.id().equals(PaneLayout.TEXT) ? text : model.createModelElement(MPartStack.class);
    pane.tabs().stream()
        .map(parts::remove)
        .filter(Objects::nonNull)
        .forEach(stack.getChildren()::add);
    stack.getChildren().stream()
        .filter(tab -> tab.getElementId().equals(pane.front()))
        .findFirst()
        .or(
            () ->
                stack.getChildren().stream()
                    .filter(any -> stack.getSelectedElement() == null)
                    .findFirst())
        .ifPresent(stack::setSelectedElement);
    return named(stack, pane);
  }

  private static <T extends MUIElement> T named(T element, Pane pane) {
    element.setElementId(pane.id().isEmpty() ? null : pane.id());
    element.setContainerData(String.valueOf(pane.weight()));
    return element;
  }

  /** Its widget waits in the main window for its next parent, so that it outlives the old one. */
  private void takeOut(MUIElement element) {
    MElementContainer<MUIElement> parent = element.getParent();
    if (parent.getSelectedElement() == element) {
      parent.setSelectedElement(null);
    }
    parent.getChildren().remove(element);
    if (element.getWidget() instanceof Control control) {
      control.setParent((Composite) window.getContext().get("limbo"));
    }
    if (element instanceof MPart part && part.getContext() != null) {
      part.getContext().setParent(window.getContext());
    }
  }

  private static boolean isOfAFile(MPart part) {
    return part.getElementId().startsWith("part.text");
  }
}
