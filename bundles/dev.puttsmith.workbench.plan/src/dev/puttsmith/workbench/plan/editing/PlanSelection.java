package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * What is selected on the plan.
 *
 * @param devices indices into the hole's devices
 * @param lift how the cells came to be where they are, if they have just been moved or pasted
 * @param clearings those of a piece that lie wholly on the cells, and so go with them
 */
public record PlanSelection(
    Optional<CellArea> area,
    List<Integer> devices,
    Optional<FloatingSelection> lift,
    Optional<LandElement> landmark,
    List<CellArea> clearings) {
  public static final PlanSelection NOTHING =
      new PlanSelection(Optional.empty(), List.of(), Optional.empty(), Optional.empty(), List.of());

  public static PlanSelection of(CellArea area) {
    return new PlanSelection(
        Optional.of(area), List.of(), Optional.empty(), Optional.empty(), List.of());
  }

  public static PlanSelection of(FloatingSelection lift) {
    return new PlanSelection(
        Optional.of(lift.area()), List.of(), Optional.of(lift), Optional.empty(), List.of());
  }

  public static PlanSelection ofDevice(int index) {
    return ofDevices(List.of(index));
  }

  public static PlanSelection ofDevices(List<Integer> indices) {
    return new PlanSelection(
        Optional.empty(),
        indices.stream().sorted().toList(),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  /** The selected device, if there is just one. */
  public OptionalInt device() {
    return devices.size() == 1 ? OptionalInt.of(devices.get(0)) : OptionalInt.empty();
  }

  /** With one more device, or without it if it is there. */
  public PlanSelection toggling(int index) {
    return ofDevices(
        Stream.concat(devices.stream(), Stream.of(index))
            .filter(each -> each != index || !devices.contains(index))
            .toList());
  }

  public static PlanSelection of(LandElement landmark) {
    return new PlanSelection(
        Optional.empty(), List.of(), Optional.empty(), Optional.of(landmark), List.of());
  }

  /** The same, on the body of a piece. */
  public PlanSelection on(Piece piece) {
    return new PlanSelection(
        area,
        devices,
        lift,
        landmark,
        piece.clear().stream()
            .map(ClearingOperations::areaOf)
            .filter(clearing -> area.filter(cells -> cells.contains(clearing)).isPresent())
            .toList());
  }

  public boolean isWithinASlopeOf(Hole hole) {
    return area.filter(
            cells ->
                hole.land().slopes().stream()
                    .anyMatch(slope -> SlopeOperations.surrounds(slope, cells)))
        .isPresent();
  }

  /** The index of the chosen slope. */
  public Optional<Integer> slope() {
    return landmark
        .filter(chosen -> chosen.kind() == LandElement.Kind.SLOPE)
        .map(LandElement::index);
  }

  public boolean isEmpty() {
    return area.isEmpty() && devices.isEmpty() && landmark.isEmpty();
  }

  /** Of the land, a slope can be turned in any way, and a section mirrored. */
  public boolean supports(MapTransform turn) {
    return landmark
        .map(
            chosen ->
                chosen.kind() == LandElement.Kind.SLOPE
                    || chosen.kind() == LandElement.Kind.SECTION && turn.mirrors())
        .orElse(!isEmpty());
  }

  /** The chosen cells, ready to move. Those that have just moved still know what they cover. */
  public Optional<FloatingSelection> liftedFrom(Hole hole) {
    return lift.filter(last -> last.liesIn(hole) && clearings.containsAll(last.laid().clearings()))
        .map(last -> last.on(hole))
        .or(() -> area.map(cells -> FloatingSelection.from(hole, this)));
  }
}
