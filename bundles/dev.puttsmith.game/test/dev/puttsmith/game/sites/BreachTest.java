package dev.puttsmith.game.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Section;
import java.util.List;
import org.junit.jupiter.api.Test;

class BreachTest {
  private static final Hole FIRST = Layouts.lane("First", Layouts.straight(3, 0.15));
  private static final Hole SECOND = Layouts.lane("Second", Layouts.straight(3, 0.15));

  @Test
  void eachStandardIsHeldAgainstItsOwnFigure() {
    assertLimit(Standards.MAX_WIDTH, 4.5, 4.3, Breach.Kind.FOOTPRINT);
    assertLimit(Standards.MAX_DEPTH, 5.2, 4.9, Breach.Kind.FOOTPRINT);
    assertLimit(Standards.MIN_DROP, 0.55, 0.56, Breach.Kind.TOTAL_DROP);
    assertLimit(Standards.MAX_DROP, 0.55, 0.54, Breach.Kind.TOTAL_DROP);
    assertLimit(Standards.MIN_LENGTH, 4, 4.3, Breach.Kind.HOLE_LENGTH);
    assertLimit(Standards.MAX_LENGTH, 4.3, 4, Breach.Kind.HOLE_LENGTH);
    assertLimit(Standards.MIN_LANE_WIDTH, 1.2, 1.21, Breach.Kind.LANE_WIDTH);
    assertLimit(Standards.RAIL_HEIGHT, 0.1, 0.09, Breach.Kind.RAIL_HEIGHT);
    assertLimit(Standards.CUP_DIAMETER, 0.108, 0.11, Breach.Kind.CUP_SIZE);
    assertLimit(Standards.MIN_PAR, 3, 4, Breach.Kind.PAR_RANGE);
    assertLimit(Standards.MAX_PAR, 3, 2, Breach.Kind.PAR_RANGE);
    assertLimit(Standards.TOTAL_PAR, 6, 7, Breach.Kind.TOTAL_PAR);
    assertLimit(Standards.MAX_STEP, 0.25, 0.24, Breach.Kind.LEVELS_APART);
  }

  @Test
  void aMessageGivesBothFigures() {
    assertThat(pair(Dials.NONE.with(Standards.CUP_DIAMETER, 0.15)).get(0).message())
        .isEqualTo("The cup of hole 'First' is 0.108 m, but the standards ask for 0.15 m");
  }

  @Test
  void aBridgeMayBeNarrowAndHaveLowRails() {
    Dials standards =
        Dials.NONE.with(Standards.MIN_LANE_WIDTH, 0.9).with(Standards.RAIL_HEIGHT, 0.1);
    Hole bridge = Layouts.lane("Bridge", Section.of(Section.Kind.BRIDGE));

    assertThat(kinds(standards, Layouts.placed(bridge, 2, 8, 0, 0))).isEmpty();
  }

  @Test
  void aBallMustBeAbleToRestByTheTee() {
    Dials wide = Dials.NONE.with(Standards.REST_RADIUS, 0.8);
    PlacedHole gentle = Layouts.placed(Layouts.lane("A", Layouts.straight(2, 0.15)), 2, 8, 0, 0);
    PlacedHole steep = Layouts.placed(Layouts.lane("A", Layouts.straight(2, 0.16)), 2, 8, 0, 0);

    assertThat(kinds(wide, gentle)).isEmpty();
    assertThat(kinds(wide, steep)).containsOnly(Breach.Kind.RUNAWAY_SLOPE);
    assertThat(kinds(Dials.NONE, steep)).isEmpty();
  }

  @Test
  void holesKeepApartAndOnTheSite() {
    PlacedHole first = Layouts.placed(FIRST, 2, 8, 0, 0);

    assertThat(kinds(Dials.NONE, first, Layouts.placed(SECOND, 1, 6, 90, 0)))
        .containsExactly(Breach.Kind.HOLES_OVERLAP);
    assertThat(kinds(Dials.NONE, first, Layouts.placed(SECOND, 2.6, 6, 90, 0))).isEmpty();
    assertThat(kinds(Dials.NONE, first, Layouts.placed(SECOND, 12, 6, 90, 0)))
        .containsExactly(Breach.Kind.OFF_SITE);
  }

  @Test
  void aHoleWithoutABerthIsNamed() {
    Course course = Layouts.course(Dials.NONE, List.of(), Layouts.placed(FIRST, 2, 8, 0, 0));

    assertThat(Breach.of(course.withHoles(List.of(FIRST, SECOND))))
        .extracting(Breach::hole)
        .containsExactly("Second");
  }

  @Test
  void aMapIsMeasuredInMetresRoundItsBlocks() {
    Hole map = Hole.of("Map", TileMap.of("H. #. S.")).withTileMetres(0.5);
    PlacedHole placed = Layouts.placed(map, 2, 2, 30, 0);

    assertThat(Plat.of(placed).length()).isEqualTo(2);
    assertThat(kinds(Dials.NONE.with(Standards.MIN_LANE_WIDTH, 1), placed)).isEmpty();
    assertThat(kinds(Dials.NONE.with(Standards.MIN_LANE_WIDTH, 1.1), placed))
        .containsExactly(Breach.Kind.LANE_WIDTH);
  }

  private static void assertLimit(Dial standard, double met, double missed, Breach.Kind kind) {
    assertThat(pair(Dials.NONE.with(standard, met))).as(standard.keyword()).isEmpty();
    assertThat(pair(Dials.NONE.with(standard, missed)))
        .as(standard.keyword())
        .extracting(Breach::kind)
        .containsOnly(kind);
  }

  private static List<Breach> pair(Dials standards) {
    return Breach.of(
        Layouts.course(
            standards,
            List.of(),
            Layouts.placed(FIRST, 2, 8, 0, 0),
            Layouts.placed(SECOND, 5, 8, 0, -0.4)));
  }

  private static List<Breach.Kind> kinds(Dials standards, PlacedHole... holes) {
    return Breach.of(Layouts.course(standards, List.of(), holes)).stream()
        .map(Breach::kind)
        .toList();
  }
}
