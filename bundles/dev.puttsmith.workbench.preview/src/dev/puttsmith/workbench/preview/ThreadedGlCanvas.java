package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.render.NoOpenGlException;
import dev.puttsmith.render.RenderFrame;
import dev.puttsmith.render.Renderer;
import dev.puttsmith.render.RgbImage;
import dev.puttsmith.render.art.LoadedArt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;

/**
 * A GL canvas whose context lives on a render thread, so that no frame holds up typing or painting.
 * Call it on the UI thread.
 *
 * <p>Frames are drawn off screen while the UI thread goes on. The few calls that touch the window
 * are made while it waits: the window system's connection is not safe for two threads, and the
 * window must not be resized or destroyed under them. The render thread never waits for the UI
 * thread, so neither can block the other for good.
 */
final class ThreadedGlCanvas extends GLCanvas {
  /** Not an Eclipse Job, because a context stays with the one thread that it is current on. */
  private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);

  private final Function<HoleModel, LoadedArt> art;
  private Thread renderThread;
  private CompletableFuture<Void> opened;

  /** Made and used on the render thread. */
  private Renderer renderer;

  /** The art is asked for on the render thread. */
  ThreadedGlCanvas(Composite parent, Function<HoleModel, LoadedArt> art) {
    super(parent, SWT.NO_BACKGROUND, doubleBuffered());
    this.art = art;
    // The canvas's own listener would come too late, after the one that destroys the context.
    parent.addListener(SWT.Dispose, event -> close());
  }

  /**
   * Starts a frame, and later calls one of the listeners on the UI thread, unless the canvas is
   * disposed first. Start no other frame until then.
   *
   * @param failed is told why this machine cannot draw
   */
  void draw(
      RenderFrame frame, double density, boolean smooth, Runnable shown, Consumer<String> failed) {
    Display display = getDisplay();
    CompletableFuture<Void> drawn =
        open().thenRunAsync(() -> renderer().draw(frame, density, smooth), executor);
    // Not a stage of the future, which would swallow what the listeners throw.
    drawn.whenComplete((none, failure) -> display.asyncExec(() -> finish(failure, shown, failed)));
  }

  RgbImage renderToImage(RenderFrame frame) {
    return open().thenApplyAsync(none -> renderer().renderToImage(frame), executor).join();
  }

  /** SWT allows {@link #setCurrent} and {@link #swapBuffers} on the UI thread alone. */
  @Override
  protected void checkWidget() {
    if (Thread.currentThread() != renderThread) {
      super.checkWidget();
    }
  }

  /** Makes the context current on the render thread, once. The result may be a failure. */
  private CompletableFuture<Void> open() {
    if (opened == null) {
      opened =
          CompletableFuture.runAsync(this::setCurrent, executor)
              .thenRunAsync(Renderer::loadOpenGl, executor);
      opened.exceptionally(failure -> null).join();
    }
    return opened;
  }

  private void finish(Throwable failure, Runnable shown, Consumer<String> failed) {
    if (isDisposed()) {
      return;
    }
    if (failure == null) {
      whileWaiting(
          () -> {
            renderer.copyToWindow();
            swapBuffers();
          });
      shown.run();
    } else if (failure.getCause() instanceof NoOpenGlException reason) {
      failed.accept(reason.getMessage());
    } else {
      ILog.of(ThreadedGlCanvas.class).error("A frame could not be drawn", failure.getCause());
      failed.accept("A frame could not be drawn: " + failure.getCause());
    }
  }

  private void close() {
    if (opened != null && !opened.isCompletedExceptionally()) {
      whileWaiting(Renderer::releaseContext);
    }
    executor.shutdown();
  }

  private Renderer renderer() {
    if (renderer == null) {
      renderer = new Renderer(art);
    }
    return renderer;
  }

  /** Runs this on the render thread, after the frame that it may be drawing. */
  private void whileWaiting(Runnable work) {
    CompletableFuture.runAsync(work, executor).join();
  }

  private Thread newThread(Runnable work) {
    renderThread = new Thread(work, "Preview renderer");
    renderThread.setDaemon(true);
    return renderThread;
  }

  private static GLData doubleBuffered() {
    GLData data = new GLData();
    data.doubleBuffer = true;
    return data;
  }
}
