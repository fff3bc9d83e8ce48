package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Two portals that lead to each other. A ball keeps its aim and speed on the way back.
 *
 * @param oneWay whether the end at {@code to} only lets the ball out
 */
public record PortalPair(DeviceInfo info, Point at, Point to, boolean oneWay, Dials dials)
    implements SpanningDevice {

  public PortalPair(String name, Point at, Point to, boolean oneWay, Dials dials) {
    this(DeviceInfo.NONE.withName(name), at, to, oneWay, dials);
  }

  /** A pair that works both ways and turns nothing. */
  public PortalPair(String name, Point at, Point to) {
    this(name, at, to, false, Dials.NONE);
  }

  /** The aim with which a ball leaves {@code to}; empty when it keeps its own. */
  public OptionalDouble exit() {
    return dials.stated(PortalPairDials.EXIT);
  }

  @Override
  public PortalPair between(Point newAt, Point newTo) {
    return new PortalPair(info, newAt, newTo, oneWay, dials);
  }

  @Override
  public PortalPair withDials(Dials newDials) {
    return new PortalPair(info, at, to, oneWay, newDials);
  }

  @Override
  public double valueOn(Hole hole, Dial dial) {
    return dial.equals(PortalPairDials.RADIUS)
        ? dials.get(dial, hole.physics().get(PhysicsConstant.PORTAL_RADIUS) / hole.scale())
        : dials.get(dial);
  }

  /** The way there first, and then the way back if there is one. */
  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    double radius =
        dials
            .scaled(PortalPairDials.RADIUS, hole.scale())
            .orElse(hole.physics().get(PhysicsConstant.PORTAL_RADIUS));
    OptionalDouble level = dials.scaled(PortalPairDials.LEVEL, hole.scale());
    OptionalDouble none = OptionalDouble.empty();
    PortalFixture there =
        new PortalFixture(
            hole.toScene(at),
            radius,
            hole.toScene(to),
            exit(),
            dials.scaled(PortalPairDials.SPEED, hole.scale()),
            none,
            level);
    return oneWay
        ? List.of(there)
        : List.of(
            there,
            new PortalFixture(there.exit(), radius, there.centre(), none, none, level, none));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    double radius = valueOn(hole, PortalPairDials.RADIUS);
    return Footprint.disc(at, radius).and(Footprint.disc(to, radius));
  }

  @Override
  public String label() {
    return "Portal pair";
  }

  @Override
  public List<Dial> dialsOfKind() {
    return PortalPairDials.DIALS;
  }

  @Override
  public String keyword() {
    return "portal";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.portalPair(this);
  }

  @Override
  public boolean needsName() {
    return true;
  }

  @Override
  public PortalPair withInfo(DeviceInfo newInfo) {
    return new PortalPair(newInfo, at, to, oneWay, dials);
  }
}
