package dev.puttsmith.workbench.widgets.drawing;

import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;

/** Something to draw on a map. It is a value: one that equals the last need not be drawn again. */
public interface MapPicture {
  /** All that it paints on, in pixels from the map's top left corner. */
  Rectangle bounds();

  void paint(Graphics graphics);
}
