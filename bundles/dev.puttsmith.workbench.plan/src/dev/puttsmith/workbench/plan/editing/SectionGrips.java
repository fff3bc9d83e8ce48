package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grips of a section: its end, its bend and its widths. */
record SectionGrips(LaidSection laid) {
  /** The least turn that a drag makes, and the room that it leaves inside a bend. */
  private static final double LEAST_TURN = 5;

  private static final double INNER_RADIUS = 0.05;

  List<LandGrip<Section>> all() {
    LaneStation end = laid.end();
    Point middle = ahead(laid.start(), laid.length() / 2);
    return switch (laid.kind()) {
      case STRAIGHT -> List.of(length(), bending(middle), width(end));
      case ARC, SPIRAL -> List.of(turn(), radius(), width(end));
      case CURVE -> List.of(shift(), width(end));
      case CHICANE ->
          List.of(length(), sideways(Section.PINCH, ahead(laid.start(), laid.length() / 4), 1));
      case BRIDGE -> List.of(length(), sideways(Section.DECK, middle, 0.5));
      case TUNNEL, JUMP -> List.of(length(), sideways(Section.SWING, middle, 1));
      case LOOP, STONES -> List.of(length());
      case GREEN -> List.of(sideways(Section.GREEN_RADIUS, laid.centre().orElseThrow(), 1), cup());
    };
  }

  private LandGrip<Section> length() {
    return grip(
        DeviceGrip.Kind.SIZE,
        "length",
        laid.end().at(),
        (to, pointer) ->
            set(section(), Section.LENGTH, pointer.roundFinely(aheadOf(laid.start().at(), to))),
        Section.LENGTH);
  }

  private LandGrip<Section> shift() {
    Point start = laid.start().at();
    return grip(
        DeviceGrip.Kind.POSITION,
        "length and shift",
        laid.end().at(),
        (to, pointer) ->
            set(
                set(section(), Section.LENGTH, pointer.roundFinely(aheadOf(start, to))),
                Section.SHIFT,
                pointer.roundFinely(rightOf(start, to))),
        Section.LENGTH,
        Section.SHIFT);
  }

  /** The end follows the pointer: a chord leaves a circle at half of the turn that it spans. */
  private LandGrip<Section> turn() {
    return grip(
        DeviceGrip.Kind.DIRECTION,
        "bend",
        laid.end().at(),
        (to, pointer) -> {
          double drawn = pointer.roundTurn(2 * offCourse(to));
          double turn = Math.copySign(Math.max(LEAST_TURN, Math.abs(drawn)), drawn);
          return bent(section(), turn, radiusThrough(to, turn), pointer);
        },
        Section.RADIUS,
        Section.TURN);
  }

  private LandGrip<Section> radius() {
    double half = section().get(Section.TURN) / 2;
    double chord = 2 * section().get(Section.RADIUS) * Trig.sinDegrees(Math.abs(half) / 2);
    Point middle = laid.start().at().towards(laid.start().heading() + half / 2, chord, 0);
    return grip(
        DeviceGrip.Kind.TRAVEL,
        "radius",
        middle,
        (to, pointer) -> bent(section(), 2 * half, radiusThrough(to, half), pointer),
        Section.RADIUS);
  }

  /** Makes an arc of the same length, whose middle lies towards the pointer. */
  private LandGrip<Section> bending(Point middle) {
    return grip(
        DeviceGrip.Kind.DIRECTION,
        "bend",
        middle,
        (to, pointer) -> {
          double turn = pointer.roundTurn(Math.max(-180, Math.min(180, 4 * offCourse(to))));
          return turn == 0
              ? section()
              : bent(
                  LaneOperations.as(Section.Kind.ARC, section()),
                  turn,
                  laid.length() / Math.toRadians(Math.abs(turn)),
                  pointer);
        },
        Section.RADIUS,
        Section.TURN);
  }

  private LandGrip<Section> width(LaneStation end) {
    return grip(
        DeviceGrip.Kind.SIZE,
        "width",
        end.right(),
        (to, pointer) -> {
          double width = LaneOperations.widthTo(end, to, pointer);
          return width == laid.start().width()
              ? new Section(laid.kind(), section().dials().without(Section.WIDTH))
              : section().with(Section.WIDTH, width);
        },
        Section.WIDTH);
  }

  /** For a dial of which a share is a distance to the right of a place. */
  private LandGrip<Section> sideways(Dial dial, Point base, double share) {
    Point at = base.towards(laid.start().heading(), 0, share * section().get(dial));
    return grip(
        DeviceGrip.Kind.TRAVEL,
        dial.keyword(),
        at,
        (to, pointer) -> set(section(), dial, pointer.roundFinely(rightOf(base, to) / share)),
        dial);
  }

  private LandGrip<Section> cup() {
    Point centre = laid.centre().orElseThrow();
    Point at =
        centre.towards(
            laid.start().heading(), section().get(Section.AHEAD), section().get(Section.ASIDE));
    return grip(
        DeviceGrip.Kind.POSITION,
        "cup",
        at,
        (to, pointer) ->
            set(
                set(section(), Section.AHEAD, pointer.roundFinely(aheadOf(centre, to))),
                Section.ASIDE,
                pointer.roundFinely(rightOf(centre, to))),
        Section.AHEAD,
        Section.ASIDE);
  }

  private LandGrip<Section> grip(
      DeviceGrip.Kind kind,
      String what,
      Point at,
      BiFunction<Point, PlanPointer, Section> pull,
      Dial... noted) {
    return new LandGrip<>(
        kind,
        "Change " + what,
        at,
        pull.andThen(pulled -> new LandGrip.Pulled<>(pulled, noteOf(pulled, noted))));
  }

  private String noteOf(Section pulled, Dial... dials) {
    return Stream.of(dials)
        .filter(dial -> pulled.kind().dial(dial.keyword()).isPresent())
        .map(
            dial ->
                dial.keyword()
                    + " "
                    + GestureNumbers.text(
                        dial.equals(Section.WIDTH)
                            ? pulled.dials().get(dial, laid.start().width())
                            : pulled.get(dial)))
        .collect(Collectors.joining(", "));
  }

  private Section bent(Section bend, double turn, double radius, PlanPointer rounding) {
    double tightest = Math.max(laid.start().width(), laid.end().width()) / 2 + INNER_RADIUS;
    return set(
        set(bend, Section.TURN, turn),
        Section.RADIUS,
        Math.max(GestureNumbers.nearest(0.01, tightest), rounding.roundFinely(radius)));
  }

  /** Within the dial's range. One that already stands there adds no idle words to the text. */
  private static Section set(Section section, Dial dial, double wanted) {
    double value = GestureNumbers.within(section.kind().dial(dial.keyword()).orElseThrow(), wanted);
    return section.get(dial) == value ? section : section.with(dial, value);
  }

  /** Of the bend that reaches about this place when it has turned so far. */
  private double radiusThrough(Point place, double turn) {
    return laid.start().at().distanceTo(place)
        / Math.max(0.01, 2 * Trig.sinDegrees(Math.abs(turn) / 2));
  }

  /** The degrees by which a place lies to the right of straight ahead, from -180 to 180. */
  private double offCourse(Point place) {
    return Math.IEEEremainder(laid.start().at().angleTo(place) - laid.start().heading(), 360);
  }

  private double aheadOf(Point base, Point place) {
    return base.distanceTo(place) * Trig.cosDegrees(base.angleTo(place) - laid.start().heading());
  }

  private double rightOf(Point base, Point place) {
    return base.distanceTo(place) * Trig.sinDegrees(base.angleTo(place) - laid.start().heading());
  }

  private static Point ahead(LaneStation station, double distance) {
    return station.at().towards(station.heading(), distance, 0);
  }

  private Section section() {
    return laid.section();
  }
}
