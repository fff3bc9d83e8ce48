package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.gate;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionOperationsTest {
  private static SelectionOperations all(Hole hole) {
    return new SelectionOperations(hole, PlanSelection.of(CellArea.of(hole.map())));
  }

  private static SelectionOperations after(EditDraft draft) {
    return new SelectionOperations(draft.hole(), draft.choice().orElseThrow());
  }

  @Test
  void whatASelectionPassesOverComesBack() {
    Hole hole = hole("#~.", gate(1, 0));
    EditDraft first =
        new SelectionOperations(hole, PlanSelection.of(new CellArea(0, 0, 1, 1)))
            .nudge(Direction.RIGHT)
            .get();
    EditDraft second = after(first).nudge(Direction.RIGHT).get();

    assertThat(rowsOf(first)).isEqualTo(".#.");
    assertThat(second.hole()).isEqualTo(hole(".~#", gate(1, 0)));
  }

  @Test
  void aMoveNeverUndoesWhatWasTypedSinceTheLast() {
    EditDraft first =
        new SelectionOperations(hole("#..."), PlanSelection.of(new CellArea(0, 0, 1, 1)))
            .nudge(Direction.RIGHT)
            .get();
    PlanSelection choice = first.choice().get();

    assertThat(rowsOf(new SelectionOperations(hole(".#.z"), choice).nudge(Direction.RIGHT).get()))
        .isEqualTo("..#z");
    assertThat(
            new SelectionOperations(first.hole().withHint("New"), choice)
                .nudge(Direction.RIGHT)
                .get()
                .hole()
                .hint())
        .isEqualTo("New");
  }

  @ParameterizedTest
  @CsvSource({
    "CLOCKWISE, .> .v #.",
    "ANTICLOCKWISE, .# ^. <.",
    "LEFT_TO_RIGHT, .<^ #..",
    "TOP_TO_BOTTOM, ..# v>."
  })
  void rampsTurnWithTheMap(MapTransform turn, String rows) {
    assertThat(rowsOf(all(hole("^>. ..#")).turn(turn).get())).isEqualTo(rows);
  }

  @Test
  void aPartOfTheMapTurnsAboutItsMiddle() {
    SelectionOperations row =
        new SelectionOperations(hole("... #>~ ..."), PlanSelection.of(new CellArea(0, 1, 3, 1)));
    assertThat(rowsOf(row.turn(MapTransform.CLOCKWISE).get())).isEqualTo(".#. .v. .~.");
  }

  @Test
  void theSolutionTurnsWithTheWholeHole() {
    Hole hole = hole("H. .S").withSolution(List.of(new Stroke(315, 3, 0)));
    assertThat(all(hole).turn(MapTransform.LEFT_TO_RIGHT).get().hole().solution())
        .containsExactly(new Stroke(45, 3, 0));
  }

  @Property(seed = "1", tries = 200)
  void fourQuarterTurnsOrTwoMirrorsChangeNothing(@ForAll long seed, @ForAll MapTransform turn) {
    Hole hole = PlanTestSupport.random(new Random(seed));
    Hole turned = hole;
    for (int times = turn.label().startsWith("Rotate") ? 4 : 2; times > 0; times--) {
      turned = all(turned).turn(turn).get().hole();
    }
    assertThat(turned).isEqualTo(hole);
  }

  @Property(seed = "2", tries = 200)
  void aTurnedGateIsAlwaysWhereItsImageWouldBe(@ForAll long seed, @ForAll MapTransform turn) {
    Random random = new Random(seed);
    Hole hole = PlanTestSupport.random(random);
    Hole turned = all(hole).turn(turn).get().hole();
    double time = 10 * random.nextDouble();
    for (int i = 0; i < hole.devices().size(); i++) {
      Point before = ((Gate) hole.devices().get(i)).fixtureOn(hole).centreAt(time);
      Point after = ((Gate) turned.devices().get(i)).fixtureOn(turned).centreAt(time);
      assertThat(after.distanceTo(turn.of(before, hole.map()))).isLessThan(1e-6);
    }
  }

  @Test
  void deletingCellsTakesTheirGates() {
    Hole hole = hole("##", gate(0, 0), gate(1, 0));
    assertThat(
            new SelectionOperations(hole, PlanSelection.of(new CellArea(0, 0, 1, 1)))
                .delete("Cut")
                .get()
                .hole())
        .isEqualTo(hole(".#", gate(1, 0)));
    assertThat(new SelectionOperations(hole, PlanSelection.ofDevice(1)).delete("Cut").get().hole())
        .isEqualTo(hole("##", gate(0, 0)));
    assertThat(new SelectionOperations(hole, PlanSelection.NOTHING).delete("Cut")).isEmpty();
  }

  @Test
  void aPastedTeeMovesTheOldOneAndALargePasteGrowsTheMap() throws InvalidEditException {
    EditDraft pasted =
        all(hole("S. .H")).paste(MapPatch.parse("~~\n~~\nS#\n", TileMap.of(".")), new Cell(1, 1));
    assertThat(rowsOf(pasted)).isEqualTo("~~ ~~ S#");
    assertThat(
            rowsOf(all(hole("S..")).paste(MapPatch.parse("#S", TileMap.of(".")), new Cell(2, 0))))
        .isEqualTo(".#S");
  }

  @Test
  void rowsAreReadOutOfAFileOrAChat() throws InvalidEditException {
    String text = "```golf\r\n  map {\r\n    // north\r\n    .H. // cup\r\n\r\n\t#S#\r\n  }\r\n```";
    assertThat(MapPatch.parse(text, TileMap.of(".")).text()).isEqualTo(".H.\n#S#");
  }

  @Test
  void otherTextIsRefusedWithItsPlace() {
    assertThatThrownBy(() -> MapPatch.parse("...\n.x.", TileMap.of(".")))
        .hasMessage("Not pasted: 'x' in row 2 is not a tile");
    assertThatThrownBy(() -> MapPatch.parse(" \n", TileMap.of(".")))
        .hasMessage("The clipboard holds no map rows");
    assertThatThrownBy(() -> MapPatch.parse(".".repeat(999), TileMap.of(".")))
        .hasMessageContaining("over 500 tiles");
  }
}
