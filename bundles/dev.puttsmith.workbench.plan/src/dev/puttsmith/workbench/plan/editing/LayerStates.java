package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which layers are hidden, and which are locked. Neither can be changed on the plan. */
public record LayerStates(Set<HoleLayer> hidden, Set<HoleLayer> locked) {
  public static final LayerStates OPEN = new LayerStates(Set.of(), Set.of());

  public LayerStates togglingHidden(HoleLayer layer) {
    return new LayerStates(toggled(hidden, layer), locked);
  }

  public LayerStates togglingLocked(HoleLayer layer) {
    return new LayerStates(hidden, toggled(locked, layer));
  }

  public boolean protects(HoleLayer layer) {
    return hidden.contains(layer) || locked.contains(layer);
  }

  public boolean protects(Device device) {
    return protects(HoleLayer.of(device));
  }

  /**
   * A draft without its changes to protected layers. A new frame moves all layers alike, and so
   * passes.
   */
  public EditDraft applyTo(EditDraft draft, Hole before) {
    if (equals(OPEN) || draft.frame().isPresent()) {
      return draft;
    }
    Hole hole =
        protects(HoleLayer.GROUND)
            ? draft.hole().withMap(before.map()).withLand(before.land())
            : draft.hole();
    ListPartition<Device> held = ListPartition.of(before.devices(), this::protects);
    List<Device> free = hole.devices().stream().filter(device -> !protects(device)).toList();
    hole =
        DeviceOperations.keeping(
            hole.withDevices(before.devices()),
            ListPartition.joined(free, held.taken(), held.slots()));
    if (hole.equals(draft.hole())) {
      return draft;
    }
    EditDraft rest =
        EditDraft.of(draft.label(), hole)
            .withPieceChange(draft.onPiece())
            .withNote("not on what is locked or hidden");
    return draft
        .choice()
        .flatMap(PlanSelection::area)
        .map(area -> rest.withSelection(PlanSelection.of(area)))
        .orElse(rest);
  }

  private static Set<HoleLayer> toggled(Set<HoleLayer> layers, HoleLayer layer) {
    return Stream.of(HoleLayer.values())
        .filter(each -> layers.contains(each) != (each == layer))
        .collect(Collectors.toSet());
  }
}
