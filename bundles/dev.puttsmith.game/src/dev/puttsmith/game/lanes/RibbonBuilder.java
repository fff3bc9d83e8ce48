package dev.puttsmith.game.lanes;

import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.game.shapes.GroundRelief;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * Places stations along straights and curves, each starting where the last one ended, and splits
 * them into ribbons.
 */
final class RibbonBuilder {
  /** The least radius of a bend's inner edge. */
  static final double INNER_RADIUS = 0.02;

  /** Rails bend by no more than this at a joint, so that a ball slides along them. */
  private static final double STEP_DEGREES = 7.5;

  private static final double STEP_LENGTH = 0.25;
  private static final int MOST_STEPS = 90;

  /** A camber comes and goes within this length, or within a third of its run. */
  private static final double CAMBER_EASE = 0.8;

  private final List<LaneStation> stations = new ArrayList<>();
  private final List<LaneRibbon> ribbons = new ArrayList<>();
  private int uncut;

  private double ease;

  RibbonBuilder(LaneStation start) {
    stations.add(start);
  }

  /** Rounds off the rise of each straight and bend that follows. */
  RibbonBuilder eased(double share) {
    ease = share;
    return this;
  }

  List<LaneStation> stations() {
    return stations;
  }

  List<LaneRibbon> ribbons() {
    return ribbons;
  }

  LaneStation end() {
    return stations.get(stations.size() - 1);
  }

  static double tangent(double degrees) {
    return Trig.sinDegrees(degrees) / Trig.cosDegrees(degrees);
  }

  /** The least radius of a bend that is this wide. */
  static double tightest(double width) {
    return width / 2 + INNER_RADIUS;
  }

  /** The least length in which an S-curve that is this wide can shift so far. */
  static double shortestCurve(double shift, double width) {
    double side = Math.abs(shift);
    return Math.sqrt(Math.max(0, side * (4 * tightest(width) - side)));
  }

  /** Runs straight on, to end at this width and so much higher. */
  RibbonBuilder straight(double length, double width, double rise) {
    return straight(length, width, rise, 0);
  }

  RibbonBuilder straight(double length, double width, double rise, double camber) {
    LaneStation from = end();
    int steps = steps(length / STEP_LENGTH * (camber == 0 ? 1 : 2));
    for (int step = 1; step <= steps && length > 0; step++) {
      double share = (double) step / steps;
      Point place = from.at().towards(from.heading(), share * length, 0);
      add(from, place, 0, share, length, width, rise, camber);
    }
    return this;
  }

  /** Bends to the right, or to the left when the turn is negative, and leans into the bend. */
  RibbonBuilder bend(double radius, double turn, double width, double rise, double camber) {
    LaneStation from = end();
    double side = turn < 0 ? -1 : 1;
    double length = radius * Math.abs(turn) * Math.PI / 180;
    Point centre = from.at().towards(from.heading(), 0, side * radius);
    int steps = steps(Math.max(Math.abs(turn) / STEP_DEGREES, length / STEP_LENGTH));
    for (int step = 1; step <= steps; step++) {
      double share = (double) step / steps;
      Point place = centre.towards(from.heading() + share * turn, 0, -side * radius);
      add(from, place, share * turn, share, length, width, rise, side * camber);
    }
    return this;
  }

  /** Two equal bends, which end so far ahead and so far to the right. */
  RibbonBuilder curve(double length, double shift, double width, double rise, double camber) {
    double side = Math.abs(shift);
    if (side < ConvexPolygons.TOUCH * 1000) {
      return straight(length, width, rise);
    }
    double radius = (length * length + side * side) / (4 * side);
    double turn = Math.signum(shift) * 2 * Trig.bearing(side, -length);
    return bend(radius, turn, (end().width() + width) / 2, rise / 2, camber)
        .bend(radius, -turn, width, rise / 2, camber);
  }

  /** Runs straight on while one rail swings in and out again: the left one, if by more than 0. */
  RibbonBuilder pinch(double length, double depth, double rise) {
    LaneStation from = end();
    int steps = 12;
    for (int step = 1; step <= steps; step++) {
      double share = (double) step / steps;
      double in = depth * (1 - Trig.cosDegrees(360 * share)) / 2;
      Point place = from.at().towards(from.heading(), share * length, in / 2);
      double height = from.height() + share * rise;
      double width = from.width() - Math.abs(in);
      stations.add(
          new LaneStation(place, from.heading(), height, width, 0, from.along() + share * length));
    }
    return this;
  }

  /** How far a chord of this length is from the centre of its circle. */
  static double toChord(double radius, double chord) {
    return Math.sqrt(Math.max(0, radius * radius - chord * chord / 4));
  }

  /** Crosses a level disc, from a chord as wide as the trail is to one of this width. */
  RibbonBuilder disc(double radius, double width) {
    LaneStation from = end();
    double behind = toChord(radius, from.width());
    double first = Trig.bearing(from.width() / 2, -behind);
    double last = Trig.bearing(width / 2, toChord(radius, width));
    int steps = steps((last - first) / STEP_DEGREES);
    for (int step = 1; step <= steps; step++) {
      double angle = first + (last - first) * step / steps;
      double ahead = behind - radius * Trig.cosDegrees(angle);
      stations.add(
          new LaneStation(
              from.at().towards(from.heading(), ahead, 0),
              from.heading(),
              from.height(),
              step == steps ? width : 2 * radius * Trig.sinDegrees(angle),
              0,
              from.along() + ahead));
    }
    return this;
  }

  /** Goes on from elsewhere, with no ground between. */
  RibbonBuilder leap(double ahead, double right) {
    LaneStation from = end();
    stations.add(
        new LaneStation(
            from.at().towards(from.heading(), ahead, right),
            from.heading(),
            from.height(),
            from.width(),
            0,
            from.along() + ahead));
    uncut = stations.size() - 1;
    return this;
  }

  /** Makes a ribbon of what has been set out since the last one. */
  RibbonBuilder cut(LaneFinish finish, double rail) {
    return cut(finish, rail > 0 ? LaneRim.RAIL : LaneRim.OPEN, rail, false);
  }

  /** The same, for one that ends at a gap or a loop. */
  RibbonBuilder cutOpen(LaneFinish finish, double rail) {
    return cut(finish, rail > 0 ? LaneRim.RAIL : LaneRim.OPEN, rail, true);
  }

  RibbonBuilder cutUnseen(LaneFinish finish) {
    return cut(finish, LaneRim.UNSEEN, 0, false);
  }

  private RibbonBuilder cut(LaneFinish finish, LaneRim rim, double rail, boolean openEnds) {
    if (uncut < stations.size() - 1) {
      ribbons.add(
          new LaneRibbon(stations.subList(uncut, stations.size()), finish, rim, rail, openEnds));
      uncut = stations.size() - 1;
    }
    return this;
  }

  private void add(
      LaneStation from,
      Point place,
      double turned,
      double share,
      double length,
      double width,
      double rise,
      double camber) {
    double eased = Math.min(share, 1 - share) / Math.min(1.0 / 3, CAMBER_EASE / length);
    double lean = eased >= 1 ? 1 : eased * eased * (3 - 2 * eased);
    stations.add(
        new LaneStation(
            place,
            from.heading() + turned,
            from.height() + GroundRelief.eased(share, ease) * rise,
            from.width() + share * (width - from.width()),
            0.0 - lean * tangent(camber),
            from.along() + share * length));
  }

  private int steps(double needed) {
    return (int)
        Math.max(
            ease > 0 ? GroundRelief.EASED_STEPS : 1,
            Math.min(MOST_STEPS, Math.ceil(needed - ConvexPolygons.TOUCH)));
  }
}
