package dev.puttsmith.workbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LaneElevationTest {
  private static final Lane LANE =
      new Lane(
          "",
          new Point(0, 0),
          Dials.NONE,
          List.of(
              Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, 2).with(Section.DROP, 0.15),
              Section.of(SectionKind.STRAIGHT),
              Section.of(SectionKind.GREEN).with(Section.APPROACH, 0.5).with(Section.RISE, 0.05)));
  private static final Hole FLAT = Hole.of("Test", new TileMap(List.of()));
  private static final Hole HOLE = FLAT.withLand(new Land(List.of(LANE), List.of(), List.of()));

  @Test
  void aRaisedGreenHasTheGradeOfItsRamp() {
    assertThat(LaidLane.of(LANE).sections())
        .map(LaneElevation::gradeOf)
        .containsExactly("−7.5%", "0%", "+10%");
  }

  @Test
  void itMeasuresTheChosenSectionAndFindsTheOneAtADistance() {
    LaneElevation elevation =
        LaneElevation.of(HOLE, Optional.of(LandElement.ofSection(0, 0))).orElseThrow();

    assertThat(elevation.describe("m")).containsSubsequence("Straight", "2 m long", "drops 0.15 m");
    assertThat(Stream.of(-1.0, 2.5, 99.0).map(elevation::sectionAt))
        .map(LandElement::section)
        .containsExactly(0, 1, 2);
  }

  @Test
  void aHoleWithoutLanesHasNone() {
    assertThat(LaneElevation.of(FLAT, Optional.empty())).isEmpty();
  }
}
