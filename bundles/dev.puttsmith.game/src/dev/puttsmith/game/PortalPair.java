package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/**
 * Two portals that lead to each other.
 *
 * @param oneWay whether the end at {@code to} only lets the ball out
 * @param exit the aim with which a ball leaves {@code to}; empty when it keeps its own, as it
 *     always does on the way back
 */
public record PortalPair(String name, Point at, Point to, boolean oneWay, OptionalDouble exit)
    implements Device {
  /** A pair that works both ways and turns nothing. */
  public PortalPair(String name, Point at, Point to) {
    this(name, at, to, false, OptionalDouble.empty());
  }

  public PortalPair named(String newName) {
    return new PortalPair(newName, at, to, oneWay, exit);
  }

  public PortalPair between(Point newAt, Point newTo) {
    return new PortalPair(name, newAt, newTo, oneWay, exit);
  }

  @Override
  public PortalPair movedTo(Point place) {
    return between(place, to.plus(place.x() - at.x(), place.y() - at.y()));
  }

  @Override
  public PortalPair turned(Orientation orientation, UnaryOperator<Point> places) {
    OptionalDouble turnedExit =
        exit.isPresent() ? OptionalDouble.of(orientation.ofBearing(exit.getAsDouble())) : exit;
    return new PortalPair(name, places.apply(at), places.apply(to), oneWay, turnedExit);
  }

  /** The way there first, and then the way back if there is one. */
  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    double radius = hole.physics().get(PhysicsConstant.PORTAL_RADIUS);
    PortalFixture there = new PortalFixture(hole.toScene(at), radius, hole.toScene(to), exit);
    return oneWay
        ? List.of(there)
        : List.of(there, new PortalFixture(there.exit(), radius, there.centre()));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    double radius = hole.physics().get(PhysicsConstant.PORTAL_RADIUS) / hole.scale();
    return Footprint.disc(at, radius).and(Footprint.disc(to, radius));
  }

  @Override
  public boolean blocks() {
    return false;
  }

  @Override
  public String label() {
    return "Portal pair";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.portalPair(this);
  }
}
