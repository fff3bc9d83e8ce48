package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.session.Landmark;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is selected on the plan.
 *
 * @param device an index into the hole's devices
 * @param lift how the cells came to be where they are, if they have just been moved or pasted
 * @param clearings those of a piece that lie wholly on the cells, and so go with them
 */
public record Choice(
    Optional<Area> area,
    OptionalInt device,
    Optional<Lift> lift,
    Optional<Landmark> landmark,
    List<Area> clearings) {
  public static final Choice NOTHING =
      new Choice(
          Optional.empty(), OptionalInt.empty(), Optional.empty(), Optional.empty(), List.of());

  public static Choice of(Area area) {
    return new Choice(
        Optional.of(area), OptionalInt.empty(), Optional.empty(), Optional.empty(), List.of());
  }

  public static Choice of(Lift lift) {
    return new Choice(
        Optional.of(lift.area()),
        OptionalInt.empty(),
        Optional.of(lift),
        Optional.empty(),
        List.of());
  }

  public static Choice ofDevice(int index) {
    return new Choice(
        Optional.empty(), OptionalInt.of(index), Optional.empty(), Optional.empty(), List.of());
  }

  public static Choice of(Landmark landmark) {
    return new Choice(
        Optional.empty(), OptionalInt.empty(), Optional.empty(), Optional.of(landmark), List.of());
  }

  /** The same, on the body of a piece. */
  public Choice on(Piece piece) {
    return new Choice(
        area,
        device,
        lift,
        landmark,
        piece.clear().stream()
            .map(Clearings::areaOf)
            .filter(clearing -> area.filter(cells -> cells.contains(clearing)).isPresent())
            .toList());
  }

  public boolean isWithinASlopeOf(Hole hole) {
    return area.filter(
            cells ->
                hole.land().slopes().stream().anyMatch(slope -> Slopes.surrounds(slope, cells)))
        .isPresent();
  }

  /** The index of the chosen slope. */
  public Optional<Integer> slope() {
    return landmark.filter(chosen -> chosen.kind() == Landmark.Kind.SLOPE).map(Landmark::index);
  }

  public boolean isEmpty() {
    return area.isEmpty() && device.isEmpty() && landmark.isEmpty();
  }

  /** Of the land, a slope can be turned in any way, and a section mirrored. */
  public boolean takes(Turn turn) {
    return landmark
        .map(
            chosen ->
                chosen.kind() == Landmark.Kind.SLOPE
                    || chosen.kind() == Landmark.Kind.SECTION && turn.mirrors())
        .orElse(!isEmpty());
  }

  /** The chosen cells, ready to move. Those that have just moved still know what they cover. */
  Optional<Lift> liftedFrom(Hole hole) {
    return lift.filter(last -> last.liesIn(hole) && clearings.containsAll(last.laid().clearings()))
        .map(last -> last.on(hole))
        .or(() -> area.map(cells -> Lift.from(hole, this)));
  }
}
