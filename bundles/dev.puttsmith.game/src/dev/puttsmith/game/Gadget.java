package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A device that is a place and some dials, so that text, forms and exports need no code for each
 * kind. Speeds are in tiles a second, whatever the physics. Each kind is a class in the Ecore, and
 * a record of that name which implements this.
 */
public non-sealed interface Gadget extends Device {

  default DeviceKind kind() {
    return DeviceKind.of(this);
  }

  @Override
  Dials dials();

  @Override
  default String keyword() {
    return kind().keyword();
  }

  @Override
  default List<Dial> dialsOfKind() {
    return kind().dials();
  }

  Optional<Art> art();

  Fixture fixtureOn(Hole hole);

  @Override
  default Gadget withDials(Dials newDials) {
    return kind().at(at(), newDials, art(), info());
  }

  @Override
  default Gadget with(Dial dial, double value) {
    return withDials(dials().with(dial, value));
  }

  default Gadget withArt(Optional<Art> newArt) {
    return kind().at(at(), dials(), newArt, info());
  }

  @Override
  default Gadget withInfo(DeviceInfo newInfo) {
    return kind().at(at(), dials(), art(), newInfo);
  }

  @Override
  default Gadget movedTo(Point place) {
    return kind().at(place, dials(), art(), info());
  }

  @Override
  default Gadget turned(Orientation orientation, UnaryOperator<Point> places) {
    Gadget moved = movedTo(places.apply(at()));
    double angle = orientation.ofBearing(dials().get(DirectedGadgetDials.ANGLE));
    return kind().turns() && angle != dials().get(DirectedGadgetDials.ANGLE)
        ? moved.with(DirectedGadgetDials.ANGLE, angle)
        : moved;
  }

  @Override
  default List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  @Override
  default boolean blocks() {
    return kind().blocks();
  }

  @Override
  default String label() {
    return kind().label();
  }

  @Override
  default <R> R accept(Visitor<R> visitor) {
    return kind().dispatch(this, visitor);
  }
}
