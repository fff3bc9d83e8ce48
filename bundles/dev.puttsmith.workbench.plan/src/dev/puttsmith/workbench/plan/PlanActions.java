package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Land;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.plan.board.PlanController;
import dev.puttsmith.workbench.plan.board.PlanEditContext;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.PaintSymmetry;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The plan's own commands, in the groups that the palette shows. */
final class PlanActions {
  private final PlanController controller;
  private final PlanEditContext editContext;
  private final ShownOverlays overlays;

  PlanActions(PlanController controller, ShownOverlays overlays) {
    this.controller = controller;
    this.overlays = overlays;
    editContext = controller.editContext();
  }

  List<PlanAction> all() {
    List<PlanAction> others =
        List.of(
            PlanAction.of("plan.next-device", this::chooseNextDevice)
                .when(
                    () ->
                        editContext
                            .editable()
                            .filter(hole -> !hole.devices().isEmpty())
                            .isPresent()),
            PlanAction.of("plan.next-section", () -> editContext.selectNextLandmark(1))
                .when(
                    () ->
                        editContext
                            .editable()
                            .filter(hole -> !hole.land().equals(Land.NONE))
                            .isPresent()),
            PlanAction.of("plan.lane", () -> controller.arrange(this::branching))
                .when(() -> editContext.editable().isPresent() && editContext.piece().isEmpty()),
            placing("plan.gate", DeviceStamp.GATE),
            PlanAction.of("plan.device", this::takeNextStamp),
            PlanAction.of(
                    "plan.grow",
                    () -> controller.arrange(operations -> editContext.growPieceDraft()))
                .when(() -> editContext.growPieceDraft().isPresent()),
            PlanAction.of("plan.crop", () -> controller.arrange(SelectionOperations::crop))
                .when(
                    () ->
                        editContext.editable().isPresent()
                            && editContext.planSelection().area().isPresent()));
    return Stream.of(tools(), brushSizes(), modes(), turns(), zooms(), overlays(), others)
        .flatMap(List::stream)
        .toList();
  }

  List<PlanAction> tools() {
    Stream<PlanAction> painting =
        Stream.of(ToolKind.values())
            .filter(each -> each != ToolKind.DEVICE && each != ToolKind.CLEARING)
            .map(this::taking);
    Stream<PlanAction> others =
        Stream.of(placing("plan.bank", DeviceStamp.BANK), taking(ToolKind.CLEARING));
    return Stream.concat(painting, others).toList();
  }

  private Optional<EditDraft> branching(SelectionOperations operations) {
    editContext.updatePalette(palette -> palette.with(ToolKind.SELECT));
    return new LandOperations(operations.hole()).branching(operations.choice());
  }

  private PlanAction taking(ToolKind tool) {
    return PlanAction.of(idOf(tool), () -> editContext.updatePalette(palette -> palette.with(tool)))
        .when(() -> editContext.allows(tool))
        .checkedWhen(() -> editContext.palette().tool() == tool);
  }

  private PlanAction placing(String id, DeviceStamp stamp) {
    return PlanAction.of(id, () -> editContext.updatePalette(palette -> palette.with(stamp)))
        .checkedWhen(() -> editContext.palette().places(stamp));
  }

  /** Takes up the last device again, or the one after it if it is in hand. */
  private void takeNextStamp() {
    List<DeviceStamp> stamps =
        Stream.concat(
                DeviceStamp.builtIn().stream(), editContext.presets().stream().map(DeviceStamp::of))
            .toList();
    int step = editContext.palette().tool() == ToolKind.DEVICE ? 1 : 0;
    editContext.updatePalette(
        palette ->
            palette.with(stamps.get((stamps.indexOf(palette.stamp()) + step) % stamps.size())));
  }

  List<PlanAction> brushSizes() {
    return List.of(
        PlanAction.of(
                "plan.smaller",
                () -> editContext.updatePalette(palette -> palette.withSize(palette.size() - 1)))
            .when(() -> editContext.palette().size() > 1),
        PlanAction.of(
                "plan.larger",
                () -> editContext.updatePalette(palette -> palette.withSize(palette.size() + 1)))
            .when(() -> editContext.palette().size() < PaletteState.LARGEST_BRUSH));
  }

  List<PlanAction> modes() {
    return List.of(
        PlanAction.of("plan.symmetry", this::nextSymmetry)
            .when(() -> editContext.map().height() > 0)
            .checkedWhen(() -> editContext.palette().symmetry() != PaintSymmetry.NONE),
        PlanAction.of(
                "plan.snap",
                () -> editContext.updatePalette(palette -> palette.withSnap(!palette.snap())))
            .checkedWhen(() -> editContext.palette().snap()));
  }

  List<PlanAction> turns() {
    return each(
        MapTransform.values(),
        (id, turn) ->
            PlanAction.of(id, () -> controller.arrange(operations -> operations.turn(turn)))
                .when(
                    () ->
                        editContext.editable().isPresent()
                            && editContext.planSelection().supports(turn)));
  }

  List<PlanAction> zooms() {
    return List.of(
        PlanAction.of(
            "plan.zoom-out",
            () -> controller.zoomController().zoomAt(controller.gestures().cell(), false)),
        PlanAction.of(
            "plan.zoom-in",
            () -> controller.zoomController().zoomAt(controller.gestures().cell(), true)),
        PlanAction.of("plan.fit", controller.zoomController()::fit));
  }

  List<PlanAction> overlays() {
    return each(
        ParOverlay.values(),
        (id, overlay) ->
            PlanAction.of(id, () -> overlays.show(overlay, !overlays.shown().contains(overlay)))
                .checkedWhen(() -> overlays.shown().contains(overlay)));
  }

  private void nextSymmetry() {
    editContext.updatePalette(palette -> palette.with(palette.symmetry().next()));
    editContext.showStatus("Mirror painting: " + editContext.palette().symmetry().label());
  }

  private void chooseNextDevice() {
    int count = editContext.editable().orElseThrow().devices().size();
    editContext.updatePalette(palette -> palette.with(ToolKind.SELECT));
    editContext.select(
        PlanSelection.ofDevice((editContext.planSelection().device().orElse(-1) + 1) % count));
  }

  private static <E extends Enum<E>> List<PlanAction> each(
      E[] constants, BiFunction<String, E, PlanAction> action) {
    return Arrays.stream(constants)
        .map(constant -> action.apply(idOf(constant), constant))
        .toList();
  }

  /** BEST_ROUTE gives "plan.best-route". */
  private static String idOf(Enum<?> constant) {
    return "plan." + constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
