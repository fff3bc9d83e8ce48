package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.CameraView;
import dev.puttsmith.render.RenderFrame;
import dev.puttsmith.render.RgbImage;
import dev.puttsmith.render.art.ArtLoader;
import dev.puttsmith.render.art.LoadedArt;
import dev.puttsmith.workbench.core.ProfilingMilestones;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** The canvas, and the loop that draws on it for as long as something changes. */
final class PreviewCanvas {
  /** After a stall, a shot goes on from about where it was seen. */
  private static final double LONGEST_STEP = 0.25;

  private static final int PICTURE_PIXELS = 1920;

  private final ThreadedGlCanvas canvas;
  private final PreviewState preview;
  private final HudTypesetter typesetter;
  private final Runnable drawn;
  private final Consumer<String> failed;
  private final ArtLoader artLoader;
  private final FramePacer pacer = new FramePacer();
  private final Runnable nextFrame = this::frame;

  private Optional<PreviewHud> hud = Optional.empty();
  private OptionalLong lastTick = OptionalLong.empty();
  private boolean requested;
  private boolean drawing;
  private boolean pointedAt;
  private boolean dragged;

  /** Tells after each frame that it was drawn, or else why it could not be. */
  PreviewCanvas(Composite parent, PreviewState preview, Runnable drawn, Consumer<String> failed) {
    canvas = new ThreadedGlCanvas(parent, this::artFor);
    this.preview = preview;
    this.drawn = drawn;
    this.failed = failed;
    typesetter = new SwtTypesetter(canvas);
    artLoader = PreviewArtLoader.loaderFor(canvas, this::redraw, preview::showNotice);
    canvas.addListener(SWT.Paint, event -> redraw());
    canvas.addListener(SWT.Resize, event -> resized());
    canvas.addListener(SWT.MouseMove, event -> dragged = (event.stateMask & SWT.BUTTON_MASK) != 0);
    canvas.addListener(SWT.MouseUp, event -> dragged = false);
    canvas.addListener(SWT.MouseEnter, event -> pointedAt = true);
    canvas.addListener(SWT.MouseExit, event -> pointedAt = false);
  }

  /** How many pixels a hundred of a control's units are. */
  static int zoomOf(Control control) {
    return control.getMonitor().getZoom();
  }

  Control control() {
    return canvas;
  }

  /** Asks for a frame, because something has changed. */
  void redraw() {
    if (!requested && !canvas.isDisposed()) {
      requested = true;
      schedule(pacer.delayAfterChange(now()));
    }
  }

  /** Asks for a frame, and keeps things moving for a while, because the user is here. */
  void wake() {
    pacer.recordInput(now());
    redraw();
  }

  Optional<HudButtonAction> buttonAt(Point place) {
    return hud.flatMap(shown -> shown.buttonAt(place));
  }

  /** What is on the screen, larger and without the words. */
  RgbImage screenshot() {
    return canvas.renderToImage(
        preview.frame(preview.viewport().enlarged(PICTURE_PIXELS), List.of()));
  }

  private void resized() {
    preview.viewport().resize(canvas.getSize().x, canvas.getSize().y);
    redraw();
  }

  private void frame() {
    if (drawing) {
      return;
    }
    requested = false;
    if (canvas.isDisposed() || !canvas.isVisible() || preview.previewScene().isEmpty()) {
      lastTick = OptionalLong.empty();
      return;
    }
    ProfilingMilestones.mark("preview begun");
    long start = now();
    preview.advance(Math.min(LONGEST_STEP, (start - lastTick.orElse(start)) / 1000.0));
    CameraView view = preview.viewport().view();
    hud = Optional.of(new PreviewHud(preview, typesetter, view.width(), view.height()));
    RenderFrame frame = preview.frame(view, hud.get().overlays());
    boolean smooth = pacer.affordsSmoothMotion() || !(preview.moving() || dragged);

    drawing = true;
    lastTick = keepsMoving(start) ? OptionalLong.of(start) : OptionalLong.empty();
    canvas.draw(frame, zoomOf(canvas) / 100.0, smooth, () -> shown(frame, start, smooth), failed);
  }

  private void shown(RenderFrame frame, long start, boolean smooth) {
    drawing = false;
    pacer.recordFrame(start, now() - start, smooth);
    if (preview.previewScene().filter(scene -> scene.model() == frame.model()).isPresent()) {
      ProfilingMilestones.mark("preview drawn");
    }
    drawn.run();

    if (requested) {
      schedule(pacer.delayAfterChange(now()));
    } else if (lastTick.isPresent()) {
      schedule(pacer.delayInMotion(now(), preview.busy(), canvas.isFocusControl()));
    }
  }

  private boolean keepsMoving(long now) {
    boolean watched = (pointedAt || canvas.isFocusControl()) && pacer.hasRecentInput(now);
    return preview.busy() || watched && !preview.clock().paused();
  }

  private LoadedArt artFor(HoleModel model) {
    return artLoader.loadedArtFor(model);
  }

  /** Replaces the frame that was due, if there was one. */
  private void schedule(int delay) {
    canvas.getDisplay().timerExec(delay, nextFrame);
  }

  private static long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }
}
