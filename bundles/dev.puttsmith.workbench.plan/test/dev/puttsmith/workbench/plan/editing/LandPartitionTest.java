package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandPartitionTest {
  private static final String TEXT =
      """
      hole Hill {
        map {
          .....H
          ......
          ......
          ......
          .....S
        }
        slope (0, 1) to (1, 3) rise 0.1 // the bank
        tree at (0, 0), (3, 0)
        lane Spur at (1, 0) width 1 { straight }
      }
      """;
  private static final PlanSelection LEFT = PlanSelection.of(new CellArea(0, 0, 2, 4));

  @TempDir private Path folder;
  private HoleSource source;
  private Hole hole;

  @BeforeEach
  void readTheHole() throws IOException {
    Path file = Files.writeString(folder.resolve("hill.golf"), TEXT);
    source = Project.at(folder).snapshot(file).holes().get(0);
    hole = source.hole();
  }

  @Test
  void slopesLanesAndTreesMoveWithTheirCells() {
    assertThat(textOf(new SelectionOperations(hole, LEFT).nudge(Direction.RIGHT)))
        .contains(
            "slope (1, 1) to (2, 3) rise 0.1 // the bank",
            "lane Spur at (2, 0)",
            "tree at (3, 0)\n",
            "tree at (1, 0)\n");
  }

  @Test
  void theyAreCutAndPasted() {
    SelectionOperations left = new SelectionOperations(hole, LEFT);

    assertThat(textOf(left.delete("Cut")))
        .doesNotContain("slope", "lane")
        .contains("tree at (3, 0)\n");
    assertThat(textOf(Optional.of(left.paste(MapPatch.copy(hole, LEFT), new Cell(3, 1)))))
        .contains(
            "slope (0, 1) to (1, 3) rise 0.1",
            "slope (3, 2) to (4, 4) rise 0.1",
            "lane Spur at (1, 0)",
            "lane at (4, 1)",
            "tree at (3, 1)");
  }

  @Test
  void theyAreMirrored() {
    assertThat(textOf(new SelectionOperations(hole, LEFT).turn(MapTransform.TOP_TO_BOTTOM)))
        .contains(
            "slope (0, 0) to (1, 2) rise 0.1 angle 180", "lane Spur at (1, 3)", "tree at (0, 3)");
  }

  @Test
  void aSlopeThatIsSelectedByItselfMovesTurnsAndIsPasted() {
    SelectionOperations slope =
        new SelectionOperations(hole, PlanSelection.of(LandElement.ofSlope(0)));

    assertThat(textOf(slope.nudge(Direction.UP))).contains("slope (0, 0) to (1, 2) rise 0.1 //");
    assertThat(textOf(slope.nudge(Direction.LEFT))).isEqualTo(TEXT);
    assertThat(textOf(slope.turn(MapTransform.CLOCKWISE)))
        .contains("slope (0, 1) to (2, 2) rise 0.1 angle 90");
    assertThat(textOf(Optional.of(slope.paste(hole.land().slopes().get(0), new Cell(5, 4)))))
        .contains("slope (4, 2) to (5, 4) rise 0.1");
  }

  @Test
  void cellsMoveOverTheHillsideThatTheyLieOn() {
    assertThat(
            new SelectionOperations(hole, PlanSelection.of(CellArea.of(new Cell(0, 2))))
                .nudge(Direction.UP)
                .orElseThrow()
                .hole()
                .land())
        .isEqualTo(hole.land());
  }

  @Test
  void cuttingASlopeChangesNoHeight() {
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      Dials dials =
          Dials.NONE
              .with(Section.RISE, random.nextDouble() - 0.5)
              .with(SlopeDials.ANGLE, 15 * random.nextInt(24));
      Hole sloped =
          new LandOperations(hole).with(0, new Slope(new Cell(1, 1), new Cell(4, 3), dials));
      CellArea area =
          CellArea.between(
              new Cell(random.nextInt(6), random.nextInt(5)),
              new Cell(random.nextInt(6), random.nextInt(5)));

      Hole rejoined = FloatingSelection.from(sloped, PlanSelection.of(area)).placed();
      Hole cropped = MapResizer.to(sloped, area);

      for (Cell cell : sloped.map().cells()) {
        assertThat(heightOf(rejoined, cell)).isCloseTo(heightOf(sloped, cell), within(1e-5));
      }
      assertThat(heightOf(cropped, new Cell(0, 0)))
          .isCloseTo(heightOf(sloped, area.corner()), within(1e-5));
    }
  }

  @Test
  void aSlopeLiesOverOneThatItIsMovedOnto() {
    Hole two =
        new LandOperations(hole)
            .with(
                1, new Slope(new Cell(2, 0), new Cell(4, 4), Dials.NONE.with(SlopeDials.LEVEL, 2)));

    Hole moved = new SelectionOperations(two, LEFT).nudge(Direction.RIGHT).orElseThrow().hole();

    assertThat(heightOf(moved, new Cell(2, 2)))
        .isCloseTo(heightOf(hole, new Cell(1, 2)), within(1e-9));
  }

  private static double heightOf(Hole sloped, Cell cell) {
    return sloped.land().planeAt(cell).heightAt(new Point(cell.column() + 0.3, cell.row() - 0.2));
  }

  private String textOf(Optional<EditDraft> draft) {
    return draft.orElseThrow().editOf(source, "").map(edit -> edit.appliedTo(TEXT)).orElse(TEXT);
  }
}
