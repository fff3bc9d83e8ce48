package dev.puttsmith.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlanPathTest {
  @Test
  void aBendOfALaneHasTrueArcsForItsEdgesAndItsRails() {
    Section bend = Section.of(SectionKind.ARC).with(Section.RADIUS, 2).with(Section.TURN, 90);
    Lane lane = new Lane("", new Point(0, 0), Dials.NONE.with(LaneDials.WIDTH, 1), List.of(bend));
    Hole hole =
        Hole.of("", new TileMap(List.of())).withLand(new Land(List.of(lane), List.of(), List.of()));
    HoleShapes shapes = new HoleShapes(hole, hole.fairway(), ColourTable.forScreen(Theme.TOY), 0);

    PlanPath turf = ((PlanShape.Filled) shapes.land().get(0)).path();
    PlanPath rails = ((PlanShape.Stroked) shapes.laneRails().get(0)).path();

    assertThat(turf.steps()).hasSize(4);
    assertThat(arcsOf(turf)).containsExactlyInAnyOrder("2500 mm by 90°", "1500 mm by -90°");
    assertThat(arcsOf(rails)).containsExactlyInAnyOrder("2530 mm by 90°", "1470 mm by -90°");
  }

  @Test
  void cornersStayCorners() {
    PlanPath square = PlanPath.around(new Bounds(0, 0, 1, 1));
    PlanPath kink = PlanPath.through(List.of(new Point(0, 0), new Point(1, 0), new Point(2, 0.1)));

    assertThat(square.withArcs()).isEqualTo(square);
    assertThat(kink.withArcs()).isEqualTo(kink);
  }

  @Test
  void aFullTurnIsCutIntoArcsThatAPainterCanTellFromNothing() {
    List<Point> ring =
        IntStream.range(0, 50).mapToObj(i -> new Point(0, 0).towards(7.2 * i, 1, 0)).toList();

    List<PlanPath.Step> steps = PlanPath.around(ring).withArcs().steps();

    assertThat(steps).hasSize(2).allMatch(step -> Math.abs(step.radius() - 1) < 1e-6);
  }

  @Test
  void boundsTakeInTheBulgeOfAnArcAndNoMore() {
    Bounds box =
        PlanPath.through(List.of(new Point(-1, 0), new Point(1, 0)))
            .bent(180)
            .bounds()
            .orElseThrow();

    assertThat(new double[] {box.left(), box.top(), box.right(), box.bottom()})
        .containsExactly(new double[] {-1, -1, 1, 0}, within(1e-9));
  }

  private static List<String> arcsOf(PlanPath path) {
    return path.steps().stream()
        .filter(PlanPath.Step::isArc)
        .map(arc -> Math.round(1000 * arc.radius()) + " mm by " + Math.round(arc.turn()) + "°")
        .toList();
  }
}
