package dev.puttsmith.game;

import dev.puttsmith.physics.Point;
import java.util.function.UnaryOperator;

/** A device with two ends. */
public sealed interface SpanningDevice extends Device permits PortalPair, Pipe, Platform, Door {
  Point to();

  SpanningDevice between(Point newAt, Point newTo);

  @Override
  default SpanningDevice movedTo(Point place) {
    return between(place, to().plus(place.x() - at().x(), place.y() - at().y()));
  }

  /** The aim with which a ball leaves it turns too. */
  @Override
  default Device turned(Orientation orientation, UnaryOperator<Point> places) {
    Device moved = between(places.apply(at()), places.apply(to()));
    return dials().states(PortalPairDials.EXIT)
        ? moved.with(PortalPairDials.EXIT, orientation.ofBearing(dials().get(PortalPairDials.EXIT)))
        : moved;
  }
}
