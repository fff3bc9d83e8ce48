package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;

/** Shows one picture at a time, and is painted again only when that changes. */
public class PictureFigure extends Figure {
  private MapPicture picture;

  public void show(MapPicture next) {
    if (!next.equals(picture)) {
      picture = next;
      setBounds(next.bounds());
      repaint();
    }
  }

  @Override
  public boolean containsPoint(int x, int y) {
    return false;
  }

  @Override
  protected void paintFigure(Graphics graphics) {
    if (picture != null) {
      picture.paint(graphics);
    }
  }
}
