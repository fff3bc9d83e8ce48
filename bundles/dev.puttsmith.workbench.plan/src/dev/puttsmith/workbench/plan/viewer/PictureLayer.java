package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.draw2d.FreeformLayer;

/** Shows a list of pictures, the last on top. */
public final class PictureLayer extends FreeformLayer {
  private final List<PictureFigure> figures = new ArrayList<>();

  public void show(List<? extends MapPicture> pictures) {
    while (figures.size() > pictures.size()) {
      remove(figures.remove(figures.size() - 1));
    }
    for (int i = 0; i < pictures.size(); i++) {
      if (i == figures.size()) {
        figures.add(new PictureFigure());
        add(figures.get(i));
      }
      figures.get(i).show(pictures.get(i));
    }
  }
}
