package dev.puttsmith.workbench.site;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.drawing.Artwork;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.plan.view.Lens;
import dev.puttsmith.workbench.plan.view.Memo;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.swt.graphics.Color;

/** The site view's top edit part. The model of each child is a {@link Plot}. */
final class GroundsPart extends AbstractGraphicalEditPart {
  private static final Color LAWN = TileColours.colour(0xd9e8c4);
  private static final Color FENCE = TileColours.colour(0x7a8794);

  private final Survey survey;
  private final Lens lens;
  private final PictureFigure lawn = new PictureFigure();
  private final FreeformLayer plots = new FreeformLayer();
  private final Memo<Optional<Bounds>, Artwork> lawns = new Memo<>(GroundsPart::lawnOf);

  GroundsPart(Survey survey, Lens lens) {
    this.survey = survey;
    this.lens = lens;
  }

  @Override
  public void refresh() {
    super.refresh();
    List<?> parts = getChildren();
    parts.forEach(part -> ((EditPart) part).refresh());
    Optional<Plot> chosen = survey.chosen().filter(any -> survey.editable());
    List<?> wanted =
        parts.stream()
            .filter(part -> chosen.filter(((EditPart) part).getModel()::equals).isPresent())
            .toList();
    List<?> selected = getViewer().getSelectedEditParts();
    if (isActive() && !wanted.equals(selected.stream().filter(part -> part != this).toList())) {
      getViewer().deselectAll();
      wanted.forEach(part -> getViewer().select((EditPart) part));
    }
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new PlotTracker(survey, lens, Optional.empty(), press -> Optional.empty());
  }

  @Override
  public IFigure getContentPane() {
    return plots;
  }

  @Override
  protected IFigure createFigure() {
    FreeformLayer layers = new FreeformLayer();
    layers.add(lawn);
    layers.add(plots);
    return layers;
  }

  @Override
  protected void createEditPolicies() {
    // The site itself has no handles.
  }

  @Override
  protected List<Plot> getModelChildren() {
    return survey.shown().map(Grounds::plots).orElse(List.of());
  }

  @Override
  protected void refreshVisuals() {
    lawn.show(
        lawns.of(survey.shown().map(grounds -> grounds.site().bounds())).at(lens.grid().size()));
  }

  private static Artwork lawnOf(Optional<Bounds> site) {
    List<List<Point>> fence =
        site.stream()
            .map(box -> new Point(0, 0).oblong(0, -box.height(), 0, 0, box.width()))
            .toList();
    Artwork outline = Artwork.outlines(fence, FENCE, 1);
    return fence.isEmpty() ? outline : Artwork.patch(fence.get(0), LAWN).and(outline);
  }
}
