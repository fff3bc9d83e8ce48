package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.Viewport;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.editparts.ZoomManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ScrollBar;

/** Zooms and pans the view. The map stays fitted to the part until the user does either. */
public final class ZoomController {
  private static final int[] TILE_SIZES = {
    1, 2, 3, 4, 6, 8, 12, 16, 20, 26, 32, 40, 52, 64, 96, 128, 192, 256
  };
  private static final int LARGEST_FITTED = 72;

  /** A lane is about one unit wide, where a map is several. */
  private static final int LARGEST_FITTED_METRE = 160;

  /** Keeps the edge handles clear of the scroll bars, which GTK lays over the view. */
  private static final int FIT_MARGIN = 28;

  /** So much of the map stays in view however far it is panned. */
  private static final int LEAST_IN_VIEW = 16;

  private final FigureCanvas canvas;
  private final Viewport viewport;
  private final PlanScalableLayer scalableLayer;
  private final ZoomManager zoom;
  private boolean fitted = true;
  private int legend;
  private boolean metres;
  private List<CellArea> surroundings = List.of();

  ZoomController(FigureCanvas canvas, PlanScalableLayer scalableLayer) {
    this.canvas = canvas;
    this.scalableLayer = scalableLayer;
    viewport = canvas.getViewport();
    zoom = new ZoomManager(scalableLayer, viewport);
    zoom.setZoomLevels(
        Arrays.stream(TILE_SIZES)
            .mapToDouble(size -> (double) size / PlanScalableLayer.PLAIN_TILE)
            .toArray());
    canvas.addListener(SWT.Resize, event -> setExtent(scalableLayer.map()));
    for (ScrollBar bar : List.of(canvas.getHorizontalBar(), canvas.getVerticalBar())) {
      bar.setIncrement(PlanScalableLayer.PLAIN_TILE);
      bar.addListener(SWT.Selection, event -> stopFitting());
    }
  }

  public PixelGrid grid() {
    return scalableLayer.grid();
  }

  /** The pixel of the map that is in the top left corner of the view. */
  public org.eclipse.draw2d.geometry.Point origin() {
    return viewport.getViewLocation();
  }

  public void onPan(Runnable listener) {
    viewport.addPropertyChangeListener(Viewport.PROPERTY_VIEW_LOCATION, event -> listener.run());
  }

  /** The place, in tiles, that is in the middle of a pixel of the view. */
  public Point placeAt(org.eclipse.draw2d.geometry.Point pixel) {
    return grid().placeAt(origin().x + pixel.x, origin().y + pixel.y);
  }

  /** Just where in the view a place is, in pixels and their fractions. */
  public Point pixelOf(Point place) {
    int size = grid().size();
    return new Point((place.x() + 0.5) * size - origin().x, (place.y() + 0.5) * size - origin().y);
  }

  /** The reverse of {@link #pixelOf}. */
  Point placeOf(Point pixel) {
    int size = grid().size();
    return new Point((pixel.x() + origin().x) / size - 0.5, (pixel.y() + origin().y) / size - 0.5);
  }

  IObservable observeGrid() {
    return scalableLayer.observeGrid();
  }

  /** The user has moved the view, which is now to stay as it is. */
  void stopFitting() {
    fitted = false;
  }

  /** Takes note of the size of what is shown, and of whether that is in metres or in tiles. */
  public void setExtent(Bounds extent, boolean inMetres) {
    if (!extent.equals(scalableLayer.map()) || inMetres != metres) {
      metres = inMetres;
      setExtent(extent);
    }
  }

  boolean inMetres() {
    return metres;
  }

  private void setExtent(Bounds map) {
    var view = canvas.getClientArea();
    scalableLayer.setExtent(
        map, new Dimension(view.width - LEAST_IN_VIEW, view.height - LEAST_IN_VIEW));
    if (fitted) {
      fit();
    }
  }

  /** Takes note of what lies beside the map, and brings it into view when it changes. */
  public void setSurroundings(List<CellArea> areas) {
    if (!areas.equals(surroundings)) {
      surroundings = areas;
      fit();
    }
  }

  /** Leaves so many pixels free below a fitted map. */
  public void reserveBottom(int pixels) {
    if (pixels != legend) {
      legend = pixels;
      setExtent(scalableLayer.map());
    }
  }

  public void fit() {
    var view = canvas.getClientArea();
    view.height -= legend;
    Bounds map =
        surroundings.stream().map(CellArea::bounds).reduce(scalableLayer.map(), Bounds::with);
    int across = (int) ((view.width - 2 * FIT_MARGIN) / Math.max(1, map.width()));
    int down = (int) ((view.height - 2 * FIT_MARGIN) / Math.max(1, map.height()));
    int largest = metres ? LARGEST_FITTED_METRE : LARGEST_FITTED;
    zoom.setZoom((double) Math.min(largest, Math.min(across, down)) / PlanScalableLayer.PLAIN_TILE);
    Rectangle bounds = grid().boundsOf(map);
    scrollTo(
        bounds.x + (bounds.width - view.width) / 2, bounds.y + (bounds.height - view.height) / 2);
    fitted = true;
  }

  /** Zooms a step, keeping still what is at this pixel of the view. */
  void zoomAt(int x, int y, boolean in) {
    Point held = grid().placeAt(origin().x + x, origin().y + y);
    zoom.setZoom(in ? zoom.getNextZoomLevel() : zoom.getPreviousZoomLevel());
    scrollTo(grid().pixel(held.x()) - x, grid().pixel(held.y()) - y);
    fitted = false;
  }

  /** Zooms a step about a cell, or else about the middle of the view. */
  public void zoomAt(Optional<Cell> cell, boolean in) {
    var pixel =
        cell.map(held -> grid().boundsOf(CellArea.of(held)))
            .orElse(viewport.getClientArea())
            .getCenter();
    zoomAt(pixel.x - origin().x, pixel.y - origin().y, in);
  }

  private void panBy(int dx, int dy) {
    scrollTo(origin().x + dx, origin().y + dy);
    fitted = false;
  }

  /** Keeps the tiles still on the screen when the map's first cell has become another. */
  public void follow(CellArea frame) {
    if (!fitted) {
      panBy(-frame.left() * grid().size(), -frame.top() * grid().size());
    }
  }

  /** Pans just far enough to show a cell, if the map is not all in view anyway. */
  public void reveal(Cell cell) {
    Rectangle wanted = grid().boundsOf(CellArea.of(cell));
    Rectangle view = viewport.getClientArea();
    if (!fitted && !view.contains(wanted)) {
      panBy(
          Math.min(0, wanted.x - view.x) + Math.max(0, wanted.right() - view.right()),
          Math.min(0, wanted.y - view.y) + Math.max(0, wanted.bottom() - view.bottom()));
    }
  }

  private void scrollTo(int x, int y) {
    canvas.getLightweightSystem().getRootFigure().validate();
    viewport.setViewLocation(x, y);
  }
}
