package dev.puttsmith.game.lanes;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Trig;

/**
 * Flat ground, level or tilted.
 *
 * @param base its height at the origin
 * @param slopeX how much it rises for each unit to the right
 * @param slopeY how much it rises for each unit down the map
 */
public record GroundPlane(double base, double slopeX, double slopeY) {
  public static final GroundPlane GROUND = new GroundPlane(0, 0, 0);

  /** Heights and slopes that differ by less are the same. */
  static final double ROUNDING = 1e-9;

  /** The plane with these slopes that has this height at a place. */
  static GroundPlane through(Point place, double height, double slopeX, double slopeY) {
    double x = Math.abs(slopeX) < ROUNDING ? 0 : slopeX;
    double y = Math.abs(slopeY) < ROUNDING ? 0 : slopeY;
    return new GroundPlane(height - x * place.x() - y * place.y() + 0.0, x, y);
  }

  static GroundPlane through(Point3 a, Point3 b, Point3 c) {
    double bx = b.x() - a.x();
    double by = b.y() - a.y();
    double bz = b.z() - a.z();
    double cx = c.x() - a.x();
    double cy = c.y() - a.y();
    double cz = c.z() - a.z();
    double area = bx * cy - by * cx;
    return through(
        new Point(a.x(), a.y()), a.z(), (bz * cy - cz * by) / area, (cz * bx - bz * cx) / area);
  }

  /** The plane that rises by a grade along an aim. */
  public static GroundPlane rising(Point place, double height, double angle, double grade) {
    return through(place, height, grade * Trig.sinDegrees(angle), -grade * Trig.cosDegrees(angle));
  }

  public double heightAt(Point place) {
    return base + slopeX * place.x() + slopeY * place.y();
  }

  /** The rise for each unit straight uphill. */
  public double grade() {
    return Math.sqrt(slopeX * slopeX + slopeY * slopeY);
  }

  /** The same ground in a unit of which so many make one of its own. */
  public GroundPlane scaled(double scale) {
    return new GroundPlane(base * scale, slopeX, slopeY);
  }

  /** This ground with another's heights added to it. */
  public GroundPlane plus(GroundPlane rise) {
    return new GroundPlane(
        heightAt(new Point(0, 0)) + rise.heightAt(new Point(0, 0)),
        slopeX + rise.slopeX,
        slopeY + rise.slopeY);
  }
}
