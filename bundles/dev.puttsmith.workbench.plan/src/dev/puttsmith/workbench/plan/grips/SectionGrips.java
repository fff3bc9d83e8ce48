package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LaneOperations;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grips of a section: its end, its bend and its widths. */
record SectionGrips(LaidSection laid) {
  /** The least turn that a drag makes, and the room that it leaves inside a bend. */
  private static final double LEAST_TURN = 5;

  private static final double INNER_RADIUS = 0.05;

  /** They follow from its dials, so that a new kind of obstacle needs nothing here. */
  List<Grip<Section>> all() {
    List<Dial> dials = laid.kind().dials();
    Point middle = ahead(laid.start(), laid.length() / 2);
    if (dials.contains(Section.GREEN_RADIUS)) {
      return List.of(sideways(Section.GREEN_RADIUS, laid.centre().orElseThrow(), 1), cup());
    }
    if (laid.kind().dial(Section.TURN.keyword()).isPresent()) {
      return List.of(turn(), radius(), width(laid.end()));
    }
    if (dials.contains(Section.SHIFT)) {
      return List.of(shift(), width(laid.end()));
    }
    if (laid.kind() == SectionKind.STRAIGHT) {
      return List.of(length(), bending(middle), width(laid.end()));
    }
    List<Grip<Section>> grips = new ArrayList<>(List.of(length()));
    if (dials.contains(Section.PINCH)) {
      grips.add(sideways(Section.PINCH, ahead(laid.start(), laid.length() / 4), 1));
    }
    if (dials.contains(Section.DECK)) {
      grips.add(sideways(Section.DECK, middle, 0.5));
    }
    if (dials.contains(Section.SWING)) {
      grips.add(sideways(Section.SWING, middle, 1));
    }
    return grips;
  }

  private Grip<Section> length() {
    return grip(
        Grip.Kind.SIZE,
        "length",
        laid.end().at(),
        (to, pointer) ->
            set(section(), Section.LENGTH, pointer.roundFinely(aheadOf(laid.start().at(), to))),
        Section.LENGTH);
  }

  private Grip<Section> shift() {
    Point start = laid.start().at();
    return grip(
        Grip.Kind.POSITION,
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
  private Grip<Section> turn() {
    return grip(
        Grip.Kind.DIRECTION,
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

  private Grip<Section> radius() {
    double half = section().get(Section.TURN) / 2;
    double chord = 2 * section().get(Section.RADIUS) * Trig.sinDegrees(Math.abs(half) / 2);
    Point middle = laid.start().at().towards(laid.start().heading() + half / 2, chord, 0);
    return grip(
        Grip.Kind.TRAVEL,
        "radius",
        middle,
        (to, pointer) -> bent(section(), 2 * half, radiusThrough(to, half), pointer),
        Section.RADIUS);
  }

  /** Makes an arc of the same length, whose middle lies towards the pointer. */
  private Grip<Section> bending(Point middle) {
    return grip(
        Grip.Kind.DIRECTION,
        "bend",
        middle,
        (to, pointer) -> {
          double turn = pointer.roundTurn(Math.max(-180, Math.min(180, 4 * offCourse(to))));
          return turn == 0
              ? section()
              : bent(
                  LaneOperations.as(SectionKind.ARC, section()),
                  turn,
                  laid.length() / Math.toRadians(Math.abs(turn)),
                  pointer);
        },
        Section.RADIUS,
        Section.TURN);
  }

  private Grip<Section> width(LaneStation end) {
    return grip(
        Grip.Kind.SIZE,
        "width",
        end.right(),
        (to, pointer) -> {
          double width = LaneGrips.widthTo(end, to, pointer);
          return width == laid.start().width()
              ? new Section(laid.kind(), section().dials().without(Section.WIDTH))
              : section().with(Section.WIDTH, width);
        },
        Section.WIDTH);
  }

  /** For a dial of which a share is a distance to the right of a place. */
  private Grip<Section> sideways(Dial dial, Point base, double share) {
    Point at = base.towards(laid.start().heading(), 0, share * section().get(dial));
    return grip(
        Grip.Kind.TRAVEL,
        dial.keyword(),
        at,
        (to, pointer) -> set(section(), dial, pointer.roundFinely(rightOf(base, to) / share)),
        dial);
  }

  private Grip<Section> cup() {
    Point centre = laid.centre().orElseThrow();
    Point at =
        centre.towards(
            laid.start().heading(), section().get(Section.AHEAD), section().get(Section.ASIDE));
    return grip(
        Grip.Kind.POSITION,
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

  private Grip<Section> grip(
      Grip.Kind kind,
      String what,
      Point at,
      BiFunction<Point, PlanPointer, Section> pull,
      Dial... noted) {
    return new Grip<>(
        kind,
        "Change " + what,
        at,
        pull.andThen(pulled -> new Grip.Pulled<>(pulled, noteOf(pulled, noted))));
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
