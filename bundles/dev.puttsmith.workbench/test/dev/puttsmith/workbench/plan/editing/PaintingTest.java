package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.Drawn.at;
import static dev.puttsmith.workbench.plan.editing.Drawn.gate;
import static dev.puttsmith.workbench.plan.editing.Drawn.hole;
import static dev.puttsmith.workbench.plan.editing.Drawn.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaintingTest {
  private static final Kit BRUSH = Kit.FIRST.with(Tile.BLOCK);

  private static String paint(Kit kit, String rows, Pointer... way) {
    return rowsOf(Drawn.drag(kit, hole(rows), Choice.NOTHING, way));
  }

  private static Pointer shifted(int x, int y) {
    return new Pointer(new Point(x, y), true, true);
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
    Kit line = BRUSH.with(Instrument.LINE);
    assertThat(paint(line, "... ... ...", at(0, 0), at(2, 0), at(2, 2))).isEqualTo("#.. .#. ..#");
    assertThat(paint(line, ".... ....", at(0, 0), shifted(3, 1))).isEqualTo("#### ....");
  }

  @Test
  void aRectangleIsHollowWithShift() {
    Kit rectangle = BRUSH.with(Instrument.RECTANGLE).withSize(3);
    assertThat(paint(rectangle, "... ... ...", at(2, 2), at(1, 0))).isEqualTo(".## .## .##");
    assertThat(paint(rectangle, "... ... ...", at(0, 0), shifted(7, 7))).isEqualTo("### #.# ###");
  }

  @Test
  void aFloodDoesNotLeakThroughCorners() {
    assertThat(paint(BRUSH.with(Instrument.FILL).with(Tile.WATER), "..# .#. #..", at(0, 0)))
        .isEqualTo("~~# ~#. #..");
  }

  @ParameterizedTest
  @ValueSource(strings = {"BRUSH", "LINE", "RECTANGLE", "FILL"})
  void aSecondTeeMovesTheFirstWithAnyTool(Instrument instrument) {
    Kit kit = BRUSH.with(instrument).with(Tile.TEE).withSize(3).with(Symmetry.FOUR_WAYS);
    assertThat(paint(kit, "S.H ...", at(0, 1), at(2, 1))).isEqualTo("..H ..S");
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
    Kit kit = BRUSH.with(Tile.RAMP_RIGHT).with(Symmetry.FOUR_WAYS);
    assertThat(paint(kit, "... ... ...", at(0, 0), at(1, 0))).isEqualTo(">>< ... >><");
  }

  @Test
  void faultsStayUntilTheyArePaintedOver() {
    assertThat(paint(BRUSH, "?😀.. . ..", at(2, 0), at(2, 1))).isEqualTo("?😀#. ._# ..");
    assertThat(paint(BRUSH, "?😀..", at(1, 0))).isEqualTo("?#..");
  }

  @Test
  void theEraserTakesTilesAndTheGatesOnThem() {
    Hole hole = hole("#~z", gate(0, 0), gate(2, 0));
    Draft erased =
        Drawn.drag(BRUSH.with(Instrument.ERASER), hole, Choice.NOTHING, at(0, 0), at(1, 0));
    assertThat(erased.hole()).isEqualTo(hole("..z", gate(2, 0)));
  }
}
