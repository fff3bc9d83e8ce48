package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.Land;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.plan.editing.Alignment;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.PaintSymmetry;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.gef.Request;

/** The plan's own commands, in the groups that the palette shows. */
final class PlanActions {
  private final HoleViewer viewer;
  private final PlanEditContext context;
  private final ShownOverlays overlays;

  PlanActions(HoleViewer viewer, ShownOverlays overlays) {
    this.viewer = viewer;
    this.overlays = overlays;
    context = viewer.context();
  }

  List<PlanAction> all() {
    List<PlanAction> others =
        List.of(
            PlanAction.of("plan.next-device", this::chooseNextDevice)
                .when(() -> context.isEditable() && !context.hole().devices().isEmpty()),
            PlanAction.of("plan.next-section", () -> context.selectNextLandmark(1))
                .when(() -> context.isEditable() && !context.hole().land().equals(Land.NONE)),
            PlanAction.of("plan.lane", () -> viewer.edit(this::branching))
                .when(() -> context.isEditable() && context.piece().isEmpty()),
            placing("plan.gate", DeviceStamp.GATE),
            PlanAction.of("plan.device", this::takeNextStamp),
            PlanAction.of("plan.duplicate", () -> viewer.edit(SelectionOperations::duplicate))
                .when(() -> context.isEditable() && !context.planSelection().devices().isEmpty()),
            PlanAction.of("plan.grow", () -> viewer.edit(operations -> context.growPieceDraft()))
                .when(() -> context.growPieceDraft().isPresent()),
            PlanAction.of("plan.crop", () -> viewer.edit(SelectionOperations::crop))
                .when(() -> context.isEditable() && context.planSelection().area().isPresent()));
    return Stream.of(
            tools(),
            brushSizes(),
            modes(),
            turns(),
            zooms(),
            overlays(),
            alignments(),
            hiding(),
            locking(),
            others)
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
    context.takeUp(ToolKind.SELECT);
    return new LandOperations(operations.hole()).branching(operations.choice());
  }

  private PlanAction taking(ToolKind tool) {
    return PlanAction.of(idOf(tool), () -> context.takeUp(tool))
        .when(() -> context.allows(tool))
        .checkedWhen(() -> context.palette().tool() == tool);
  }

  private PlanAction placing(String id, DeviceStamp stamp) {
    return PlanAction.of(id, () -> context.updatePalette(palette -> palette.with(stamp)))
        .checkedWhen(() -> context.palette().places(stamp));
  }

  /** Takes up the last device again, or the one after it if it is in hand. */
  private void takeNextStamp() {
    List<DeviceStamp> stamps =
        Stream.concat(DeviceStamp.builtIn().stream(), context.ownStamps().stream()).toList();
    int step = context.palette().tool() == ToolKind.DEVICE ? 1 : 0;
    context.updatePalette(
        palette ->
            palette.with(stamps.get((stamps.indexOf(palette.stamp()) + step) % stamps.size())));
  }

  List<PlanAction> brushSizes() {
    return List.of(
        PlanAction.of(
                "plan.smaller",
                () -> context.updatePalette(palette -> palette.withSize(palette.size() - 1)))
            .when(() -> context.palette().size() > 1),
        PlanAction.of(
                "plan.larger",
                () -> context.updatePalette(palette -> palette.withSize(palette.size() + 1)))
            .when(() -> context.palette().size() < PaletteState.LARGEST_BRUSH));
  }

  List<PlanAction> modes() {
    return List.of(
        PlanAction.of("plan.symmetry", this::nextSymmetry)
            .when(() -> context.hasMap())
            .checkedWhen(() -> context.palette().symmetry() != PaintSymmetry.NONE),
        PlanAction.of(
                "plan.snap",
                () -> context.updatePalette(palette -> palette.withSnap(!palette.snap())))
            .checkedWhen(() -> context.palette().snap()));
  }

  List<PlanAction> turns() {
    return each(
        MapTransform.values(),
        (id, turn) ->
            PlanAction.of(id, () -> viewer.send(new Request(turn)))
                .when(() -> context.isEditable() && context.planSelection().supports(turn)));
  }

  List<PlanAction> zooms() {
    return List.of(
        PlanAction.of(
            "plan.zoom-out", () -> viewer.zoomController().zoomAt(context.cursor().cell(), false)),
        PlanAction.of(
            "plan.zoom-in", () -> viewer.zoomController().zoomAt(context.cursor().cell(), true)),
        PlanAction.of("plan.fit", viewer.zoomController()::fit));
  }

  List<PlanAction> overlays() {
    return each(
        ParOverlay.values(),
        (id, overlay) ->
            PlanAction.of(id, () -> overlays.show(overlay, !overlays.shown().contains(overlay)))
                .checkedWhen(() -> overlays.shown().contains(overlay)));
  }

  private List<PlanAction> alignments() {
    return each(
        Alignment.values(),
        (id, line) ->
            PlanAction.of(id + ".align", () -> viewer.edit(operations -> operations.align(line)))
                .when(() -> context.isEditable() && context.planSelection().devices().size() > 1));
  }

  /** One for each layer. */
  List<PlanAction> hiding() {
    return each(
        HoleLayer.values(),
        (id, layer) ->
            PlanAction.of(
                    id + ".hide",
                    () -> context.updateLayers(layers -> layers.togglingHidden(layer)))
                .checkedWhen(() -> context.layers().hidden().contains(layer)));
  }

  /** One for each layer. */
  List<PlanAction> locking() {
    return each(
        HoleLayer.values(),
        (id, layer) ->
            PlanAction.of(
                    id + ".lock",
                    () -> context.updateLayers(layers -> layers.togglingLocked(layer)))
                .checkedWhen(() -> context.layers().locked().contains(layer)));
  }

  private void nextSymmetry() {
    context.updatePalette(palette -> palette.with(palette.symmetry().next()));
    context.showStatus("Mirror painting: " + context.palette().symmetry().label());
  }

  private void chooseNextDevice() {
    int count = context.hole().devices().size();
    context.takeUp(ToolKind.SELECT);
    context.select(
        PlanSelection.ofDevice((context.planSelection().device().orElse(-1) + 1) % count));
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
