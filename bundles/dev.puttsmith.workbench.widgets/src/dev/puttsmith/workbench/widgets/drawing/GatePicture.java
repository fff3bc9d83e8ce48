package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Gate;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.PointList;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;

/**
 * A gate in the middle of its travel, on the strip that it sweeps.
 *
 * @param thickness in tiles
 */
record GatePicture(Gate gate, double thickness, int size) implements DevicePicture {
  static final Color BAR = TileColours.colour(0xf59e2c);
  private static final Color EDGE = TileColours.colour(0x8f4d06);
  private static final Color SWEEP = TileColours.colour(0xffe2b3);

  /** However thin the bar, it can be taken from so many pixels away. */
  private static final double LEAST_GRASP = 7;

  @Override
  public Rectangle bounds() {
    return strip(reach()).getBounds().getExpanded(6, 6);
  }

  @Override
  public boolean covers(Point place) {
    double dx = place.x() - gate.at().x();
    double dy = place.y() - gate.at().y();
    double cos = Trig.cosDegrees(gate.angle());
    double sin = Trig.sinDegrees(gate.angle());
    return Math.abs(dx * cos + dy * sin) <= gate.length() / 2
        && Math.abs(dy * cos - dx * sin)
            <= Math.max(halfThickness() + 2.0 / size, Math.min(0.4, LEAST_GRASP / size));
  }

  @Override
  public void paint(Graphics graphics) {
    graphics.pushState();
    graphics.setAntialias(SWT.ON);
    graphics.setLineWidth(1);
    graphics.setForegroundColor(EDGE);
    graphics.setBackgroundColor(SWEEP);
    graphics.setAlpha(120);
    graphics.fillPolygon(strip(reach()));
    graphics.drawPolygon(strip(reach()));
    graphics.setAlpha(255);
    double head = 1.4 * halfThickness();
    if (Math.abs(gate.amplitude()) > 2 * head) {
      graphics.setBackgroundColor(EDGE);
      graphics.fillPolygon(arrowhead(reach() - head, head / 2));
      graphics.fillPolygon(arrowhead(head - reach(), -head / 2));
    }
    graphics.setBackgroundColor(BAR);
    graphics.fillPolygon(strip(gate.length() / 2));
    graphics.drawPolygon(strip(gate.length() / 2));
    graphics.popState();
  }

  private double reach() {
    return gate.length() / 2 + Math.abs(gate.amplitude());
  }

  private double halfThickness() {
    return Math.max(thickness / 2, 1.5 / size);
  }

  private PointList strip(double half) {
    double across = halfThickness();
    return shape(-half, -across, half, -across, half, across, -half, across);
  }

  private PointList arrowhead(double along, double half) {
    return shape(along + half, 0, along - half, half, along - half, -half);
  }

  /** Pixels for pairs of distances along and across the gate. */
  private PointList shape(double... pairs) {
    double cos = Trig.cosDegrees(gate.angle());
    double sin = Trig.sinDegrees(gate.angle());
    PointList points = new PointList();
    for (int i = 0; i < pairs.length; i += 2) {
      points.addPoint(
          pixel(gate.at().x() + pairs[i] * cos - pairs[i + 1] * sin),
          pixel(gate.at().y() + pairs[i] * sin + pairs[i + 1] * cos));
    }
    return points;
  }

  private int pixel(double tiles) {
    return (int) Math.round((tiles + 0.5) * size);
  }
}
