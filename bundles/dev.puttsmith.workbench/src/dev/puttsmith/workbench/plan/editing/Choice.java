package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.session.Landmark;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is selected on the plan.
 *
 * @param device an index into the hole's devices
 * @param lift how the cells came to be where they are, if they have just been moved or pasted
 */
public record Choice(
    Optional<Area> area, OptionalInt device, Optional<Lift> lift, Optional<Landmark> landmark) {
  public static final Choice NOTHING =
      new Choice(Optional.empty(), OptionalInt.empty(), Optional.empty(), Optional.empty());

  public static Choice of(Area area) {
    return new Choice(Optional.of(area), OptionalInt.empty(), Optional.empty(), Optional.empty());
  }

  public static Choice of(Lift lift) {
    return new Choice(
        Optional.of(lift.area()), OptionalInt.empty(), Optional.of(lift), Optional.empty());
  }

  public static Choice ofDevice(int index) {
    return new Choice(Optional.empty(), OptionalInt.of(index), Optional.empty(), Optional.empty());
  }

  public static Choice of(Landmark landmark) {
    return new Choice(
        Optional.empty(), OptionalInt.empty(), Optional.empty(), Optional.of(landmark));
  }

  public boolean isEmpty() {
    return area.isEmpty() && device.isEmpty() && landmark.isEmpty();
  }

  /** Of the land, only a section can be mirrored, and nothing is rotated. */
  public boolean takes(Turn turn) {
    return landmark
        .map(chosen -> chosen.kind() == Landmark.Kind.SECTION && turn.mirrors())
        .orElse(!isEmpty());
  }

  /** The chosen cells, ready to move. Those that have just moved still know what they cover. */
  Optional<Lift> liftedFrom(Hole hole) {
    return lift.filter(last -> last.liesIn(hole))
        .map(last -> last.on(hole))
        .or(() -> area.map(cells -> Lift.from(hole, cells)));
  }
}
