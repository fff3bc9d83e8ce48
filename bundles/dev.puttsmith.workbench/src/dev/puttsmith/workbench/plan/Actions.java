package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Land;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.plan.editing.Arranging;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Kit;
import dev.puttsmith.workbench.plan.editing.Landscaping;
import dev.puttsmith.workbench.plan.editing.Stamp;
import dev.puttsmith.workbench.plan.editing.Symmetry;
import dev.puttsmith.workbench.plan.editing.Turn;
import dev.puttsmith.workbench.session.Overlay;
import dev.puttsmith.workbench.session.Overlays;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The plan's own commands, in the groups that the palette shows. */
final class Actions {
  private final Board board;
  private final Sheet sheet;
  private final Overlays overlays;

  Actions(Board board, Overlays overlays) {
    this.board = board;
    this.overlays = overlays;
    sheet = board.sheet();
  }

  List<Action> all() {
    List<Action> others =
        List.of(
            Action.of("plan.next-device", this::chooseNextDevice)
                .when(() -> sheet.editable().filter(hole -> !hole.devices().isEmpty()).isPresent()),
            Action.of("plan.next-section", () -> sheet.chooseLandmark(1))
                .when(
                    () ->
                        sheet
                            .editable()
                            .filter(hole -> !hole.land().equals(Land.NONE))
                            .isPresent()),
            Action.of("plan.lane", () -> board.arrange(this::branching))
                .when(() -> sheet.editable().isPresent() && sheet.piece().isEmpty()),
            placing("plan.gate", Stamp.GATE),
            Action.of("plan.device", this::takeNextStamp),
            Action.of("plan.grow", () -> board.arrange(arranging -> sheet.growing()))
                .when(() -> sheet.growing().isPresent()),
            Action.of("plan.crop", () -> board.arrange(Arranging::crop))
                .when(() -> sheet.editable().isPresent() && sheet.choice().area().isPresent()));
    return Stream.of(instruments(), brushSizes(), modes(), turns(), zooms(), overlays(), others)
        .flatMap(List::stream)
        .toList();
  }

  List<Action> instruments() {
    Stream<Action> painting =
        Stream.of(Instrument.values())
            .filter(each -> each != Instrument.DEVICE && each != Instrument.CLEARING)
            .map(this::taking);
    Stream<Action> others =
        Stream.of(placing("plan.bank", Stamp.BANK), taking(Instrument.CLEARING));
    return Stream.concat(painting, others).toList();
  }

  private Optional<Draft> branching(Arranging arranging) {
    sheet.take(kit -> kit.with(Instrument.SELECT));
    return new Landscaping(arranging.hole()).branching(arranging.choice());
  }

  private Action taking(Instrument instrument) {
    return Action.of(idOf(instrument), () -> sheet.take(kit -> kit.with(instrument)))
        .when(() -> sheet.allows(instrument))
        .onWhile(() -> sheet.kit().instrument() == instrument);
  }

  private Action placing(String id, Stamp stamp) {
    return Action.of(id, () -> sheet.take(kit -> kit.with(stamp)))
        .onWhile(() -> sheet.kit().places(stamp));
  }

  /** Takes up the last device again, or the one after it if it is in hand. */
  private void takeNextStamp() {
    List<Stamp> stamps =
        Stream.concat(Stamp.builtIn().stream(), sheet.presets().stream().map(Stamp::of)).toList();
    int step = sheet.kit().instrument() == Instrument.DEVICE ? 1 : 0;
    sheet.take(kit -> kit.with(stamps.get((stamps.indexOf(kit.stamp()) + step) % stamps.size())));
  }

  List<Action> brushSizes() {
    return List.of(
        Action.of("plan.smaller", () -> sheet.take(kit -> kit.withSize(kit.size() - 1)))
            .when(() -> sheet.kit().size() > 1),
        Action.of("plan.larger", () -> sheet.take(kit -> kit.withSize(kit.size() + 1)))
            .when(() -> sheet.kit().size() < Kit.LARGEST_BRUSH));
  }

  List<Action> modes() {
    return List.of(
        Action.of("plan.symmetry", this::nextSymmetry)
            .when(() -> sheet.map().height() > 0)
            .onWhile(() -> sheet.kit().symmetry() != Symmetry.NONE),
        Action.of("plan.snap", () -> sheet.take(kit -> kit.withSnap(!kit.snap())))
            .onWhile(() -> sheet.kit().snap()));
  }

  List<Action> turns() {
    return each(
        Turn.values(),
        (id, turn) ->
            Action.of(id, () -> board.arrange(arranging -> arranging.turn(turn)))
                .when(() -> sheet.editable().isPresent() && sheet.choice().takes(turn)));
  }

  List<Action> zooms() {
    return List.of(
        Action.of("plan.zoom-out", () -> board.lens().zoomAt(board.hand().cell(), false)),
        Action.of("plan.zoom-in", () -> board.lens().zoomAt(board.hand().cell(), true)),
        Action.of("plan.fit", board.lens()::fit));
  }

  List<Action> overlays() {
    return each(
        Overlay.values(),
        (id, overlay) ->
            Action.of(id, () -> overlays.show(overlay, !overlays.shown().contains(overlay)))
                .onWhile(() -> overlays.shown().contains(overlay)));
  }

  private void nextSymmetry() {
    sheet.take(kit -> kit.with(kit.symmetry().next()));
    sheet.say("Mirror painting: " + sheet.kit().symmetry().label());
  }

  private void chooseNextDevice() {
    int count = sheet.editable().orElseThrow().devices().size();
    sheet.take(kit -> kit.with(Instrument.SELECT));
    sheet.choose(Choice.ofDevice((sheet.choice().device().orElse(-1) + 1) % count));
  }

  private static <E extends Enum<E>> List<Action> each(
      E[] constants, BiFunction<String, E, Action> action) {
    return Arrays.stream(constants)
        .map(constant -> action.apply(idOf(constant), constant))
        .toList();
  }

  /** BEST_ROUTE gives "plan.best-route". */
  private static String idOf(Enum<?> constant) {
    return "plan." + constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
