package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/**
 * The way that a route's shots take when they are played, in tiles.
 *
 * @param runs unbroken lines; a portal ends one and starts the next
 * @param lies where each shot is played from
 * @param scatter where tries at those shots came to rest
 */
record RouteTrace(List<List<Point>> runs, List<Point> lies, List<Point> scatter) {
  private static final Color SHADE = TileColours.colour(0x1d2622);
  private static final int LIE_RADIUS = 7;

  /** In tiles; a longer step between two legs is a jump. */
  private static final double SEAM = 1e-3;

  static RouteTrace of(Hole hole, PhysicsScene scene, List<Shot> shots, List<Point> scatter) {
    List<List<Point>> runs = new ArrayList<>();
    List<Point> run = List.of();
    // A route from before an edit may be of other doors.
    for (Shot shot : shots.stream().filter(each -> scene.hasState(each.state())).toList()) {
      for (Trajectory.Leg leg : scene.play(shot).path().legs()) {
        Point from = hole.toTiles(new Point(leg.from().x(), leg.from().y()));
        if (run.isEmpty() || run.get(run.size() - 1).distanceTo(from) > SEAM) {
          run = new ArrayList<>(List.of(from));
          runs.add(run);
        }
        run.add(hole.toTiles(new Point(leg.to().x(), leg.to().y())));
      }
    }
    return new RouteTrace(
        runs,
        shots.stream().map(Shot::from).map(hole::toTiles).toList(),
        scatter.stream().map(hole::toTiles).toList());
  }

  Rectangle boundsOn(PixelGrid grid) {
    List<Point> places =
        Stream.concat(runs.stream().flatMap(List::stream), scatter.stream()).toList();
    return grid.around(places, LIE_RADIUS + 3);
  }

  void paint(Graphics graphics, PixelGrid grid, Color colour, int lineStyle) {
    for (Point rest : scatter) {
      dot(graphics, grid.around(rest, 2), colour);
    }
    graphics.setLineJoin(SWT.JOIN_ROUND);
    for (List<Point> run : runs) {
      PointList line = new PointList();
      run.forEach(place -> line.addPoint(grid.pixel(place.x()), grid.pixel(place.y())));
      stroke(graphics, line, SHADE, 4, SWT.LINE_SOLID);
      stroke(graphics, line, colour, 2, lineStyle);
    }
    graphics.setForegroundColor(SHADE);
    for (int shot = 0; shot < lies.size(); shot++) {
      Rectangle disc = grid.around(lies.get(shot), LIE_RADIUS);
      dot(graphics, disc, colour);
      String number = String.valueOf(shot + 1);
      Dimension extent = FigureUtilities.getStringExtents(number, graphics.getFont());
      graphics.drawString(number, disc.getCenter().translate(extent.getScaled(-0.5)));
    }
  }

  private static void dot(Graphics graphics, Rectangle disc, Color colour) {
    graphics.setBackgroundColor(SHADE);
    graphics.fillOval(disc.getExpanded(1, 1));
    graphics.setBackgroundColor(colour);
    graphics.fillOval(disc);
  }

  private static void stroke(
      Graphics graphics, PointList line, Color colour, int width, int style) {
    graphics.setForegroundColor(colour);
    graphics.setLineWidth(width);
    graphics.setLineStyle(style);
    graphics.drawPolyline(line);
  }
}
