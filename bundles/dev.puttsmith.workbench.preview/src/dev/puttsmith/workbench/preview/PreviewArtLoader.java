package dev.puttsmith.workbench.preview;

import dev.puttsmith.render.art.ArtLoader;
import dev.puttsmith.render.art.Bitmap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;

/**
 * Loads designers' pictures and models for a canvas, and reloads them when they change on the disk.
 */
final class PreviewArtLoader {
  private static final int LOOK_AGAIN_MILLISECONDS = 1500;

  /** Every driver takes a texture of this size. */
  private static final int LONGEST_SIDE = 2048;

  private PreviewArtLoader() {}

  /** It redraws when art has been read, and tells of a file that cannot be shown. */
  static ArtLoader loaderFor(Control canvas, Runnable redraw, Consumer<String> tell) {
    Display display = canvas.getDisplay();
    ArtLoader artLoader =
        new ArtLoader(
            PreviewArtLoader::decode,
            read ->
                Job.createSystem("Reading art", (ICoreRunnable) monitor -> read.run()).schedule(),
            art -> {
              if (!display.isDisposed()) {
                display.asyncExec(
                    () -> {
                      art.complaints().stream().findFirst().ifPresent(tell);
                      redraw.run();
                    });
              }
            });
    watch(canvas, artLoader);
    return artLoader;
  }

  static Bitmap decode(byte[] file) throws IOException {
    try {
      return bitmapOf(fitting(new ImageData(new ByteArrayInputStream(file))));
    } catch (RuntimeException | OutOfMemoryError e) {
      throw new IOException("it is not a whole PNG or JPEG picture", e);
    }
  }

  private static void watch(Control canvas, ArtLoader artLoader) {
    if (!canvas.isDisposed()) {
      artLoader.refresh();
      canvas.getDisplay().timerExec(LOOK_AGAIN_MILLISECONDS, () -> watch(canvas, artLoader));
    }
  }

  private static ImageData fitting(ImageData image) {
    double factor = (double) LONGEST_SIDE / Math.max(image.width, image.height);
    return factor >= 1
        ? image
        : image.scaledTo(
            Math.max(1, (int) (image.width * factor)), Math.max(1, (int) (image.height * factor)));
  }

  private static Bitmap bitmapOf(ImageData image) {
    ByteBuffer rgba = ByteBuffer.allocate(4 * image.width * image.height);
    for (int y = 0; y < image.height; y++) {
      for (int x = 0; x < image.width; x++) {
        int pixel = image.getPixel(x, y);
        RGB colour = image.palette.getRGB(pixel);
        int alpha = pixel == image.transparentPixel ? 0 : image.getAlpha(x, y);
        rgba.putInt(colour.red << 24 | colour.green << 16 | colour.blue << 8 | alpha);
      }
    }
    return new Bitmap(image.width, image.height, rgba.array());
  }
}
