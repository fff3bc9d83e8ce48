package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.at;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.gate;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrushStrokeTest {
  private static final PaletteState BRUSH = PaletteState.FIRST.with(Tile.BLOCK);

  private static String paint(PaletteState palette, String rows, PlanPointer... way) {
    return rowsOf(PlanTestSupport.drag(palette, hole(rows), way));
  }

  private static PlanPointer shifted(int x, int y) {
    return new PlanPointer(new Point(x, y), true, true, false);
  }

  @Test
  void aFastDragLeavesNoGaps() {
    assertThat(paint(BRUSH, "..... ..... .....", at(0, 0), at(4, 0), at(2, 2)))
        .isEqualTo("##### ...#. ..#..");
  }

  @Test
  void aStrokeMayStartAndEndOffTheMap() {
    assertThat(paint(BRUSH, "... ...", at(-5, 1), at(9, 1))).isEqualTo("... ###");
  }

  @Test
  void aWideBrushIsCutAtTheEdge() {
    assertThat(paint(BRUSH.withSize(3), ".... .... ....", at(0, 0))).isEqualTo("##.. ##.. ....");
  }

  @Test
  void aLineForgetsWhereThePointerHasBeen() {
    PaletteState line = BRUSH.with(ToolKind.LINE);
    assertThat(paint(line, "... ... ...", at(0, 0), at(2, 0), at(2, 2))).isEqualTo("#.. .#. ..#");
    assertThat(paint(line, ".... ....", at(0, 0), shifted(3, 1))).isEqualTo("#### ....");
  }

  @Test
  void aRectangleIsHollowWithShift() {
    PaletteState rectangle = BRUSH.with(ToolKind.RECTANGLE).withSize(3);
    assertThat(paint(rectangle, "... ... ...", at(2, 2), at(1, 0))).isEqualTo(".## .## .##");
    assertThat(paint(rectangle, "... ... ...", at(0, 0), shifted(7, 7))).isEqualTo("### #.# ###");
  }

  @Test
  void aFloodGoesRoundBendsButDoesNotLeakThroughCorners() {
    assertThat(paint(BRUSH.with(ToolKind.FILL).with(Tile.SAND), ".#.#. .#..# ...#.", at(0, 0)))
        .isEqualTo("z#z#. z#zz# zzz#.");
    assertThat(paint(BRUSH.with(ToolKind.FILL).with(Tile.WATER), "..# .#. #..", at(0, 0)))
        .isEqualTo("~~# ~#. #..");
  }

  @ParameterizedTest
  @ValueSource(strings = {"BRUSH", "LINE", "RECTANGLE", "FILL"})
  void aSecondTeeMovesTheFirstWithAnyTool(ToolKind tool) {
    PaletteState palette =
        BRUSH.with(tool).with(Tile.TEE).withSize(3).with(PaintSymmetry.FOUR_WAYS);
    assertThat(paint(palette, "S.H ...", at(0, 1), at(2, 1))).isEqualTo("..H ..S");
  }

  @Test
  void aPortalEndMovesWithoutItsPartner() {
    assertThat(paint(BRUSH.with(Tile.PURPLE_PARTNER), "Pp.", at(2, 0))).isEqualTo("P.p");
  }

  @Test
  void aCupDroppedOffTheMapStaysWhereItWas() {
    assertThat(paint(BRUSH.with(Tile.CUP), "H..", at(1, 0), at(5, 0))).isEqualTo("H..");
  }

  @Test
  void mirrorPaintingTurnsRampsRound() {
    PaletteState palette = BRUSH.with(Tile.RAMP_RIGHT).with(PaintSymmetry.FOUR_WAYS);
    assertThat(paint(palette, "... ... ...", at(0, 0), at(1, 0))).isEqualTo(">>< ... >><");
  }

  @Test
  void faultsStayUntilTheyArePaintedOver() {
    assertThat(paint(BRUSH, "?😀.. . ..", at(2, 0), at(2, 1))).isEqualTo("?😀#. ._# ..");
    assertThat(paint(BRUSH, "?😀..", at(1, 0))).isEqualTo("?#..");
  }

  @Test
  void theEraserTakesTilesAndTheGatesOnThem() {
    Hole hole = hole("#~z", gate(0, 0), gate(2, 0));
    EditDraft erased = PlanTestSupport.drag(BRUSH.with(ToolKind.ERASER), hole, at(0, 0), at(1, 0));
    assertThat(erased.hole()).isEqualTo(hole("..z", gate(2, 0)));
  }
}
