package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Bounds;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.ScalableFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;

/**
 * The room around the map, and the scale that GEF's zoom sets. Nothing is stretched: figures are
 * drawn afresh for each size of tile, so they stay sharp and handles keep their size.
 */
final class PlanScalableLayer extends FreeformLayer implements ScalableFigure {
  /** The side of a tile, in pixels, at a zoom of 1. */
  static final int PLAIN_TILE = 32;

  private final IObservableValue<PixelGrid> grid = new DistinctValue<>(new PixelGrid(PLAIN_TILE));
  private Bounds map = new Bounds(0, 0, 0, 0);
  private Dimension margin = new Dimension();
  private double scale = 1;

  PixelGrid grid() {
    return grid.getValue();
  }

  IObservable observeGrid() {
    return grid;
  }

  Bounds map() {
    return map;
  }

  void setExtent(Bounds newMap, Dimension newMargin) {
    map = newMap;
    margin = newMargin;
    fireExtentChanged();
    revalidate();
  }

  @Override
  public double getScale() {
    return scale;
  }

  @Override
  public void setScale(double newScale) {
    scale = newScale;
    grid.setValue(new PixelGrid((int) Math.round(scale * PLAIN_TILE)));
    setExtent(map, margin);
  }

  @Override
  public Rectangle getFreeformExtent() {
    return grid().boundsOf(map).expand(margin.width, margin.height);
  }
}
