package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Lays out one section. One that is too short or too tight for its parts is laid as small as it can
 * be.
 */
final class SectionLayouter {
  /** The length over which a lane narrows to a bridge or to stones. */
  private static final double FLARE = 0.35;

  private static final double LEAST_RUN = 0.1;

  /** The grade of the ramp to a raised green that does not state its length. */
  private static final double APPROACH_GRADE = 0.12;

  /** A chicane leaves at least this share of the lane's width. */
  private static final double CHICANE_LEAVES = 0.1;

  private final Section section;
  private final LaneStation start;
  private final double rail;
  private final double laneRail;
  private final boolean last;
  private final RibbonBuilder builder;
  private final List<LaneRibbon> extras = new ArrayList<>();
  private Optional<Point> centre = Optional.empty();
  private Optional<LoopTrack> hoop = Optional.empty();

  SectionLayouter(Section section, LaneStation start, double laneRail, boolean last) {
    this.section = section;
    this.start = start;
    this.laneRail = laneRail;
    this.last = last;
    rail = section.dials().get(Section.RAIL, laneRail);
    builder = new RibbonBuilder(start).eased(section.get(Section.EASE));
  }

  LaidSection lay() {
    RibbonBuilder laid =
        switch (section.kind()) {
          case STRAIGHT ->
              builder.straight(length(), width(), section.climb(), section.get(Section.TILT));
          case ARC, SPIRAL -> bend();
          case CURVE ->
              builder.curve(
                  length(),
                  section.get(Section.SHIFT),
                  width(),
                  section.climb(),
                  section.get(Section.CAMBER));
          case CHICANE -> chicane();
          case BRIDGE -> bridge();
          case LOOP -> loop();
          case TUNNEL -> new ForkLayouter(section, start, rail).tunnel(builder, length(), extras);
          case STONES -> stones();
          case JUMP -> new ForkLayouter(section, start, rail).jump(builder, length(), extras);
          case GREEN -> green();
        };
    List<LaneRibbon> ribbons = new ArrayList<>(laid.cut(LaneFinish.TURF, rail).ribbons());
    ribbons.addAll(extras);
    return new LaidSection(asBuilt(), laid.stations(), ribbons, centre, hoop);
  }

  /** Its section, with each size that had to give way to another as it is laid. */
  private Section asBuilt() {
    return switch (section.kind()) {
      case STRAIGHT, ARC, SPIRAL, CURVE, BRIDGE -> section;
      case CHICANE -> builtWith(Section.PINCH, pinch());
      case LOOP -> builtWith(Section.EXIT, loopShift());
      case TUNNEL, JUMP -> builtWith(Section.SWING, new ForkLayouter(section, start, rail).swing());
      case STONES -> builtWith(Section.RAMP, rampWidth());
      case GREEN -> builtWith(Section.GREEN_RADIUS, greenRadius());
    };
  }

  private Section builtWith(Dial dial, double value) {
    return Math.abs(value - section.get(dial)) < ConvexPolygons.TOUCH
        ? section
        : section.with(dial, value);
  }

  /** The least length that holds its parts; 0 for a kind that has no such limit. */
  double leastLength() {
    return switch (section.kind()) {
      case STRAIGHT, ARC, SPIRAL, CHICANE, GREEN -> 0;
      case CURVE -> RibbonBuilder.shortestCurve(section.get(Section.SHIFT), widest());
      case BRIDGE -> 3 * LEAST_RUN;
      case LOOP -> section.get(Section.LOOP_DIAMETER) + 2 * LEAST_RUN;
      case TUNNEL, JUMP -> new ForkLayouter(section, start, rail).leastLength();
      case STONES -> 2 * FLARE + stoneCount() * acrossStone() + (stoneCount() + 1) * LEAST_RUN;
    };
  }

  /** The least radius of a bend. */
  double leastRadius() {
    return RibbonBuilder.tightest(widest());
  }

  private double length() {
    return Math.max(section.get(Section.LENGTH), leastLength());
  }

  private double width() {
    return section.dials().get(Section.WIDTH, start.width());
  }

  private double widest() {
    return Math.max(start.width(), width());
  }

  private RibbonBuilder bend() {
    double radius = Math.max(section.get(Section.RADIUS), leastRadius());
    double turn = section.get(Section.TURN);
    centre = Optional.of(start.at().towards(start.heading(), 0, turn < 0 ? -radius : radius));
    return Math.abs(turn) * radius < 1
        ? builder.straight(Section.LENGTH.least(), width(), section.climb())
        : builder.bend(radius, turn, width(), section.climb(), section.get(Section.CAMBER));
  }

  private double pinch() {
    double most = (1 - CHICANE_LEAVES) * start.width();
    return Math.max(-most, Math.min(most, section.get(Section.PINCH)));
  }

  private RibbonBuilder chicane() {
    double depth = pinch();
    return builder
        .pinch(length() / 2, depth, section.climb() / 2)
        .pinch(length() / 2, -depth, section.climb() / 2);
  }

  private RibbonBuilder bridge() {
    double flare = Math.min(FLARE, length() / 3);
    double span = length() - 2 * flare;
    double grade = section.climb() / length();
    double deck = section.get(Section.DECK);
    return builder
        .straight(flare, deck, grade * flare)
        .cut(LaneFinish.TURF, laneRail)
        .straight(span, deck, grade * span)
        .cut(LaneFinish.DECK, section.get(Section.LOW_RAIL))
        .straight(flare, start.width(), grade * flare)
        .cut(LaneFinish.TURF, laneRail);
  }

  /** A funnel and a channel lead to the foot of the loop, and the same lead away from it. */
  private RibbonBuilder loop() {
    double diameter = section.get(Section.LOOP_DIAMETER);
    double track = section.get(Section.TRACK);
    double flare = (length() - diameter) / 2;
    builder
        .straight(flare, track, 0)
        .straight(diameter / 2, track, 0)
        .cutOpen(LaneFinish.TURF, rail);
    LaneStation entry = builder.end();
    hoop = Optional.of(new LoopTrack(entry, builder.leap(0, loopShift()).end(), diameter));
    return builder
        .straight(diameter / 2, track, 0)
        .cutOpen(LaneFinish.TURF, rail)
        .straight(flare, start.width(), 0);
  }

  private double loopShift() {
    double shift = section.get(Section.EXIT);
    double clear =
        Math.max(Math.abs(shift), RibbonBuilder.INNER_RADIUS + section.get(Section.TRACK));
    return shift < 0 ? -clear : clear;
  }

  private RibbonBuilder stones() {
    int count = stoneCount();
    double sloping = length() - count * acrossStone();
    double ramp = (sloping - 2 * FLARE) / (count + 1);
    double grade = section.climb() / sloping;
    double width = rampWidth();
    builder.straight(FLARE, width, grade * FLARE).cut(LaneFinish.TURF, rail);
    for (int stone = 0; stone < count; stone++) {
      builder.straight(ramp, width, grade * ramp).cutUnseen(LaneFinish.RAMP);
      builder.disc(section.get(Section.STONE) / 2, width).cutUnseen(LaneFinish.STONE);
    }
    builder.straight(ramp, width, grade * ramp).cutUnseen(LaneFinish.RAMP);
    return builder.straight(FLARE, start.width(), grade * FLARE);
  }

  private int stoneCount() {
    return (int) section.get(Section.COUNT);
  }

  private double rampWidth() {
    return Math.min(section.get(Section.RAMP), 0.9 * section.get(Section.STONE));
  }

  private double acrossStone() {
    return 2 * RibbonBuilder.toChord(section.get(Section.STONE) / 2, rampWidth());
  }

  private double greenRadius() {
    return Math.max(section.get(Section.GREEN_RADIUS), start.width() / 2 + (last ? 0 : LEAST_RUN));
  }

  /** A green that is not the last section is a round bay, through which the lane goes on. */
  private RibbonBuilder green() {
    double radius = greenRadius();
    double needed = Math.abs(section.climb()) / APPROACH_GRADE;
    double stated = section.get(Section.APPROACH);
    builder.straight(stated > 0 ? stated : needed, start.width(), section.climb());
    LaneStation mouth = builder.cut(LaneFinish.TURF, rail).end();
    centre =
        Optional.of(
            mouth.at().towards(mouth.heading(), RibbonBuilder.toChord(radius, mouth.width()), 0));
    return builder.disc(radius, last ? 0 : start.width());
  }
}
