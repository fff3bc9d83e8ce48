package dev.puttsmith.game.lanes;

import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;

/** Finds the faults of a hole's lanes. */
final class LaneCheck {
  /** A lane may pass over another that is this much lower. */
  private static final double HEADROOM = 0.2;

  private static final double STEEPEST = 1;

  private final Hole hole;
  private final Fairway fairway;
  private final SlabIndex ground;
  private final List<LaneFault> faults = new ArrayList<>();

  LaneCheck(Hole hole) {
    this.hole = hole;
    fairway = Fairway.of(hole);
    ground = new SlabIndex(fairway.slabs());
  }

  List<LaneFault> faults() {
    List<Integer> adrift = LaneConnectivity.unconnectedLanes(hole, fairway, ground);
    for (int lane = 0; lane < fairway.lanes().size(); lane++) {
      List<LaidSection> sections = fairway.lanes().get(lane).sections();
      if (sections.isEmpty()) {
        add(LaneFault.Kind.EMPTY, lane, -1, "The lane has no section; begin it with 'straight'");
      } else if (adrift.contains(lane)) {
        add(
            LaneFault.Kind.ADRIFT,
            lane,
            -1,
            "The lane joins no other; let it overlap one at its level, or lead to it with a portal");
      }
      for (int section = 0; section < sections.size(); section++) {
        checkSize(sections.get(section), lane, section);
        checkDials(sections.get(section), lane, section);
        checkFit(sections.get(section), lane, section);
        checkLevels(lane, section);
      }
    }
    if (faults.stream().noneMatch(fault -> fault.kind() == LaneFault.Kind.LEVELS_CLASH)) {
      checkBorder();
    }
    // With an error, tee and cup need not lie where they were meant to.
    if (faults.stream().noneMatch(DesignProblem::isError)) {
      faults.addAll(new TeeAndCupCheck(hole, fairway).faults());
    }
    if (!hole.hasCup() && !fairway.lanes().get(0).sections().isEmpty()) {
      add(LaneFault.Kind.NO_GREEN, 0, -1, "The hole has no cup; end a lane with 'green'");
    }
    return faults;
  }

  private void checkSize(LaidSection laid, int lane, int number) {
    Section section = laid.section();
    SectionLayouter layouter = new SectionLayouter(section, laid.start(), 0, false);
    boolean bends = laid.kind() == SectionKind.ARC || laid.kind() == SectionKind.SPIRAL;
    if (bends && section.get(Section.RADIUS) < layouter.leastRadius() - ConvexPolygons.TOUCH) {
      String advice = "give it a radius of at least " + roundedUp(layouter.leastRadius());
      add(LaneFault.Kind.TOO_TIGHT, lane, number, "The bend is too tight for its width; " + advice);
    } else if (section.get(Section.LENGTH) < layouter.leastLength() - ConvexPolygons.TOUCH) {
      String advice = "give it a length of at least " + roundedUp(layouter.leastLength());
      add(
          LaneFault.Kind.TOO_SHORT,
          lane,
          number,
          "The section is too short for its shape; " + advice);
    }
    if (Math.abs(section.climb()) > STEEPEST * laid.length()) {
      add(
          LaneFault.Kind.TOO_STEEP,
          lane,
          number,
          "The section is steeper than 45°; make it longer");
    }
  }

  private void checkDials(LaidSection laid, int lane, int number) {
    Section written = hole.land().lanes().get(lane).sections().get(number);
    for (Dial dial : written.kind().dials()) {
      double built = laid.section().get(dial);
      if (written.dials().states(dial) && built != written.get(dial)) {
        String figure = built < 0 ? "-" + roundedUp(-built) : roundedUp(built);
        String message =
            "The "
                + dial.keyword()
                + " is built as "
                + figure
                + ", since "
                + limitOf(written.kind());
        add(LaneFault.Kind.RESIZED, lane, number, message);
      }
    }
  }

  private static String limitOf(SectionKind kind) {
    return switch (kind) {
      case GREEN -> "the green must span its lane; make it larger, or narrow the lane before it";
      case CHICANE -> "more would shut the lane; pinch it less, or widen the lane";
      case STONES -> "a ramp is narrower than its stones; narrow it, or make them larger";
      default -> "the two routes would touch; shift it further, or make them narrower";
    };
  }

  private void checkFit(LaidSection laid, int lane, int number) {
    double ball = 2 * hole.physics().get(PhysicsConstant.BALL_RADIUS) / hole.scale();
    if (laid.narrowest() <= ball && (number == 0 || laid.start().width() > ball)) {
      String advice = "make it wider than " + roundedUp(ball);
      add(LaneFault.Kind.TOO_NARROW, lane, number, "The ball does not fit through; " + advice);
    }
    LaidLane whole = fairway.lanes().get(lane);
    if (number == whole.sections().size() - 1 && whole.cup().isPresent()) {
      Point centre = laid.centre().orElseThrow();
      Point3 cup = whole.cup().orElseThrow();
      double rim = hole.physics().get(PhysicsConstant.CUP_RADIUS) / hole.scale();
      if (centre.distanceTo(ConvexPolygons.flat(cup)) + rim > centre.distanceTo(laid.end().at())) {
        add(
            LaneFault.Kind.CUP_OFF_GREEN,
            lane,
            number,
            "The cup is not on its green; bring it nearer to the middle, or widen the green");
      }
    }
  }

  /** Of two sections that clash, the later one is at fault. */
  private void checkLevels(int lane, int section) {
    for (LaneSlab slab : fairway.slabs()) {
      if (slab.lane() != lane || slab.section() != section || slab.finish() == LaneFinish.NET) {
        continue;
      }
      for (LaneSlab other : ground.near(slab.outline())) {
        boolean earlier = other.lane() < lane || other.lane() == lane && other.section() < section;
        List<Point> common = ConvexPolygons.overlap(slab.outline(), other.outline());
        if (earlier && ConvexPolygons.area(common) > ConvexPolygons.TOUCH) {
          Point middle = ConvexPolygons.middle(common);
          double apart = slab.plane().heightAt(middle) - other.plane().heightAt(middle);
          if (Math.abs(apart) < HEADROOM) {
            add(LaneFault.Kind.LEVELS_CLASH, lane, section, clash(apart));
            return;
          }
        }
      }
    }
  }

  /** Ground that joins in one place and parts in height further on leaves a gap in the rails. */
  private void checkBorder() {
    for (List<LaneEdge> outline : fairway.outlines()) {
      LaneEdge last = outline.get(outline.size() - 1);
      if (!last.face().to().equals(outline.get(0).face().from())) {
        add(
            LaneFault.Kind.LEVELS_CLASH,
            last.lane(),
            last.section(),
            "The section joins other ground, but leaves its level while they still overlap; give both the same slope there");
        return;
      }
    }
  }

  private static String clash(double apart) {
    return "The section lies "
        + roundedUp(Math.abs(apart))
        + (apart > 0 ? " above" : " below")
        + " other ground; bring it within "
        + roundedUp(SlabIndex.ONE_LEVEL)
        + " to join it, or keep it "
        + roundedUp(HEADROOM)
        + " clear";
  }

  /** To the next hundredth. */
  static String roundedUp(double length) {
    int hundredths = (int) Math.ceil(100 * length - ConvexPolygons.TOUCH);
    int part = hundredths % 100;
    String decimals = part % 10 == 0 ? "." + part / 10 : (part < 10 ? ".0" : ".") + part;
    return hundredths / 100 + (part == 0 ? "" : decimals);
  }

  private void add(LaneFault.Kind kind, int lane, int section, String message) {
    faults.add(new LaneFault(kind, lane, section, message));
  }
}
