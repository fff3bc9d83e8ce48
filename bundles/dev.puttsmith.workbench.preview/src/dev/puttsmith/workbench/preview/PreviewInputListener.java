package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Direction;
import dev.puttsmith.physics.Point;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** Turns the pointer and the keys on the canvas into play and moves of the camera. */
final class PreviewInputListener {
  private static final double DEGREES_A_PIXEL = 0.4;
  private static final double ORBIT_STEP = 6;
  private static final double ZOOM_A_LINE = 1.06;

  private final PreviewState preview;
  private final PreviewCanvas canvas;
  private final PlayActions actions;
  private final Runnable before;
  private boolean pressedButton;

  /** SWT does not say whether a key repeats, so the last one is kept until it is let go. */
  private int heldKey;

  private Point pointer = new Point(0, 0);
  private Consumer<Point> drag = place -> {};

  /** It runs {@code before} ahead of each press. */
  PreviewInputListener(
      PreviewState preview, PreviewCanvas canvas, Runnable before, PlayActions actions) {
    this.preview = preview;
    this.canvas = canvas;
    this.before = before;
    this.actions = actions;
    on(SWT.MouseDown, this::pressed);
    on(SWT.MouseMove, this::moved);
    on(SWT.MouseUp, this::released);
    on(SWT.MouseDoubleClick, this::doubleClicked);
    on(
        SWT.MouseVerticalWheel,
        event -> preview.viewport().zoom(Math.pow(ZOOM_A_LINE, event.count), placeOf(event)));
    on(SWT.KeyDown, this::typed);
    canvas.control().addListener(SWT.KeyUp, event -> heldKey = 0);
    canvas.control().addListener(SWT.FocusOut, event -> heldKey = 0);
    canvas.control().addListener(SWT.Traverse, event -> event.doit = leaves(event));
  }

  private void on(int type, Listener listener) {
    canvas
        .control()
        .addListener(
            type,
            event -> {
              listener.handleEvent(event);
              canvas.wake();
            });
  }

  private void pressed(Event event) {
    before.run();
    canvas.control().setFocus();
    pointer = placeOf(event);
    pressedButton &= event.count > 1;
    boolean shift = (event.stateMask & SWT.SHIFT) != 0;
    if (event.button == 2 || shift) {
      drag = place -> preview.viewport().pan(pointer, place);
    } else if (event.button == 3 || (event.stateMask & SWT.MOD1) != 0) {
      drag = this::orbit;
    } else if (canvas.buttonAt(pointer).isPresent()) {
      canvas.buttonAt(pointer).get().perform(actions);
      pressedButton = true;
    } else if (actions.isOn(PlayCommand.WHOLE_SITE)) {
      drag = this::orbit;
    } else if (event.button == 1) {
      preview.shotInput().press(pointer);
      drag = preview.shotInput()::pull;
    }
  }

  private void moved(Event event) {
    Point place = placeOf(event);
    drag.accept(place);
    pointer = place;
    int cursor = preview.shotInput().placing() ? SWT.CURSOR_CROSS : SWT.CURSOR_ARROW;
    Control control = canvas.control();
    control.setCursor(
        control
            .getDisplay()
            .getSystemCursor(canvas.buttonAt(place).isPresent() ? SWT.CURSOR_HAND : cursor));
  }

  private void released(Event event) {
    // A busy machine may drop the last moves of a quick drag.
    moved(event);
    drag = place -> {};
    if (event.button == 1) {
      preview.shotInput().release(placeOf(event));
    }
  }

  private void doubleClicked(Event event) {
    if (event.button == 1 && !pressedButton && actions.can(PlayCommand.PLACE_BALL)) {
      preview.shotInput().placeAt(placeOf(event));
    }
  }

  private void orbit(Point place) {
    preview
        .viewport()
        .orbit(
            DEGREES_A_PIXEL * (pointer.x() - place.x()),
            DEGREES_A_PIXEL * (place.y() - pointer.y()));
  }

  private void typed(Event event) {
    before.run();
    boolean held = event.keyCode == heldKey;
    heldKey = event.keyCode;
    boolean plain = (event.stateMask & (SWT.MOD1 | SWT.MOD3)) == 0;
    Optional<Direction> way = wayOf(event.keyCode);
    if (way.isPresent() && plain) {
      preview.shotInput().steer(way.get(), (event.stateMask & SWT.SHIFT) != 0, held);
    } else if (way.isPresent() && (event.keyCode & SWT.KEYCODE_BIT) != 0) {
      preview.viewport().orbit(ORBIT_STEP * way.get().dx(), -ORBIT_STEP * way.get().dy());
    } else if (plain && (event.character == SWT.SPACE || event.character == SWT.CR)) {
      preview.shotInput().confirm();
    } else if (event.keyCode == SWT.ESC) {
      preview.takeControl();
      preview.shotInput().cancel();
    }
  }

  private static Optional<Direction> wayOf(int key) {
    return switch (key) {
      case SWT.ARROW_UP, 'w' -> Optional.of(Direction.UP);
      case SWT.ARROW_RIGHT, 'd' -> Optional.of(Direction.RIGHT);
      case SWT.ARROW_DOWN, 's' -> Optional.of(Direction.DOWN);
      case SWT.ARROW_LEFT, 'a' -> Optional.of(Direction.LEFT);
      default -> Optional.empty();
    };
  }

  private static boolean leaves(Event event) {
    return event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
  }

  private static Point placeOf(Event event) {
    return new Point(event.x, event.y);
  }
}
