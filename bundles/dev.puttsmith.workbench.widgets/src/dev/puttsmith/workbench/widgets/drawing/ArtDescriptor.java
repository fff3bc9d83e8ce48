package dev.puttsmith.workbench.widgets.drawing;

import java.io.File;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;

/**
 * A designer's picture as its file is now, with at most so many pixels a side; one pixel if it
 * cannot be read.
 */
final class ArtDescriptor extends ImageDescriptor {
  private final int side;

  private final File file;
  private final long modified;

  ArtDescriptor(String path, int side) {
    this.side = side;
    file = new File(path);
    modified = file.lastModified();
  }

  @Override
  public ImageData getImageData(int zoom) {
    try {
      ImageData whole = new ImageData(file.getPath());
      double scale = Math.min(1, (double) side / Math.max(whole.width, whole.height));
      return zoom == 100
          ? whole.scaledTo(
              (int) Math.max(2, scale * whole.width), (int) Math.max(2, scale * whole.height))
          : null;
    } catch (SWTException unreadable) {
      return zoom == 100 ? new ImageData(1, 1, 8, new PaletteData(new RGB(0, 0, 0))) : null;
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ArtDescriptor art
        && file.equals(art.file)
        && modified == art.modified
        && side == art.side;
  }

  @Override
  public int hashCode() {
    return file.hashCode();
  }
}
