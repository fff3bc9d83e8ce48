package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/** Something placed on a hole by a clause of its own. Its lengths are in tiles. */
public sealed interface Device permits Gate, PathDevice, SpanningDevice, Switch, Gadget {
  /** Its place as (column, row), with whole numbers at the centres of tiles. */
  Point at();

  DeviceInfo info();

  Device withInfo(DeviceInfo newInfo);

  /** Empty text if it has none. */
  default String name() {
    return info().name();
  }

  default Device named(String newName) {
    return withInfo(info().withName(newName));
  }

  default Device withProperties(PropertyMap properties) {
    return withInfo(info().withProperties(properties));
  }

  /** Whether its clause cannot do without one. */
  default boolean needsName() {
    return false;
  }

  /** With each name by which it refers to another device changed; empty text drops one. */
  default Device relinked(UnaryOperator<String> names) {
    return this;
  }

  /** The same device elsewhere; one with two ends moves as a whole. */
  Device movedTo(Point place);

  /**
   * The same device facing another way. {@link Orientation} has the usual uses of this.
   *
   * @param places where each of its points goes
   */
  Device turned(Orientation orientation, UnaryOperator<Point> places);

  /** What the ball meets of it on this hole. */
  List<Fixture> fixturesOn(Hole hole);

  /** The ground that it takes up: a gate's whole sweep, but not a fan's wind. */
  Footprint footprintOn(Hole hole);

  /** The part of its footprint that no ball ever rolls through. */
  default Footprint solidsOn(Hole hole) {
    return Footprint.NONE;
  }

  /** Whether it is meant to stand in the way, and so can shut a lane. */
  default boolean blocks() {
    return false;
  }

  /** What to call it, such as "Water wheel". */
  default String label() {
    return Character.toUpperCase(keyword().charAt(0)) + keyword().substring(1);
  }

  /** The word for its kind in files. */
  String keyword();

  /** The dials that it may have, in the order in which they are written and shown. */
  default List<Dial> dialsOfKind() {
    return List.of();
  }

  /** Those that are stated. */
  default Dials dials() {
    return Dials.NONE;
  }

  default Device withDials(Dials newDials) {
    return this;
  }

  default Device with(Dial dial, double value) {
    return withDials(dials().with(dial, value));
  }

  /** A dial's value as it is built on a hole, whose physics may give those that are not stated. */
  default double valueOn(Hole hole, Dial dial) {
    return dials().get(dial);
  }

  <R> R accept(Visitor<R> visitor);

  /**
   * One method for each kind, so that the compiler finds every place a new kind must be handled.
   */
  interface Visitor<R> extends GadgetCases<R> {
    R gate(Gate gate);

    R bank(Bank bank);

    R area(Area area);

    R portalPair(PortalPair pair);

    R pipe(Pipe pipe);

    R platform(Platform platform);

    R door(Door door);

    R pressSwitch(Switch pressSwitch);

    R entity(Entity entity);
  }

  /** For those that treat every {@link Gadget} alike, by its kind and its dials. */
  interface GadgetVisitor<R> extends Visitor<R>, GadgetCases.Alike<R> {}
}
