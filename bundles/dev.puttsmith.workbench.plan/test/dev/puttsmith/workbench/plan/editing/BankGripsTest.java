package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.at;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.drag;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.grips.PathGrips;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankGripsTest {
  private static final Hole ROOM = hole("........ ........ ........ ......## ......## ........");
  private static final PaletteState BANKING = PaletteState.FIRST.with(DeviceStamp.BANK);

  private static Bank drawn(Hole hole, PlanPointer from, PlanPointer to) {
    List<Device> devices = drag(BANKING, hole, from, to).hole().devices();
    return (Bank) devices.get(devices.size() - 1);
  }

  private static Bank bank(double x, double y, double toX, double toY) {
    return new Bank(new Point(x, y), new Point(toX, toY));
  }

  @ParameterizedTest
  @CsvSource({"4.1, 1.1, 0", "4.1, 2.5, 30", "3.1, 2.9, 45", "2.4, 3.6, 60", "1.2, 3.1, 90"})
  void aBankSnapsToAnAngleThatAPlayerCanRead(double x, double y, double slope) {
    Bank bank = drawn(ROOM, at(1.1, 0.9), at(x, y));

    assertThat(bank.at()).isEqualTo(new Point(1, 1));
    assertThat(PathGrips.slope(bank.at(), bank.to())).isCloseTo(slope, Offset.offset(0.02));
  }

  @Test
  void aBankAcrossACornerRunsFromRailToRail() {
    EditDraft draft = drag(BANKING, ROOM, at(-0.2, 1.6), at(2.7, -0.2));

    assertThat(draft.hole().devices()).containsExactly(bank(-0.5, 1.5, 2.964, -0.5));
    assertThat(draft.note()).isEqualTo("30°, 4 long");
  }

  @Test
  void aWallsCornerWinsOverTheAngle() {
    assertThat(drawn(ROOM, at(1, 1), at(5.4, 2.4)).to()).isEqualTo(new Point(5.5, 2.5));
  }

  @Test
  void aBankCarriesOnFromTheEndOfAnother() {
    Hole hole = ROOM.withDevices(List.of(bank(-0.5, 1.5, 2.964, 3.5)));

    assertThat(drawn(hole, at(3.1, 3.4), at(3, 1)).at()).isEqualTo(new Point(2.964, 3.5));
  }

  @Test
  void aBankThatStopsJustShortOfAFaceReachesIt() {
    Hole crossed = ROOM.withDevices(List.of(bank(4, 0, 4, 3)));

    assertThat(drawn(ROOM, at(2, 2), at(2.1, 0.2)).to()).isEqualTo(new Point(2, -0.5));
    assertThat(drawn(crossed, at(1, 0), at(3.7, 1.5)).to()).isEqualTo(new Point(4, 1.732));
    assertThat(drawn(hole("..... ..... ....J"), at(1, 2), at(3.6, 2.1)).to())
        .isEqualTo(new Point(4, 2));
  }

  @Test
  void withoutSnappingABankRunsBetweenAnyTwoPoints() {
    PlanPointer from = new PlanPointer(new Point(0.123, 0.4), false, false, false);
    PlanPointer to = new PlanPointer(new Point(5.41, 2.377), false, false, false);

    assertThat(drawn(ROOM, from, to)).isEqualTo(bank(0.12, 0.4, 5.41, 2.38));
  }

  @Test
  void aClickMakesNoBank() {
    assertThat(drag(BANKING, ROOM, at(2, 2)).hole()).isEqualTo(ROOM);
  }

  @Test
  void anEndIsPulledAboutTheOther() {
    Hole hole = ROOM.withDevices(List.of(bank(1, 1, 3, 1)));
    Grip<Device> end = DeviceGrips.of(hole.devices().get(0), hole).get(2);

    assertThat(PlanTestSupport.pull(end, at(3.1, 2.9))).isEqualTo(bank(1, 1, 3, 3));
  }

  @Test
  void theEraserTakesABankThatItCrossesButNotOneThatOnlyMeetsItsCorner() {
    Hole hole = ROOM.withDevices(List.of(bank(0.5, 0.5, 3.5, 3.5)));
    PaletteState eraser = PaletteState.FIRST.with(ToolKind.ERASER);

    assertThat(drag(eraser, hole, at(2, 2)).hole().devices()).isEmpty();
    assertThat(drag(eraser, hole, at(0, 0)).hole().devices()).hasSize(1);
  }

  @Test
  void aBankThatEndsOnTheRailsGoesWithTheCellsBetweenThem() {
    Hole hole = hole("... ... ...", bank(0.5, 2.5, 2.5, 0.5));

    assertThat(MapResizer.to(hole, new CellArea(1, 1, 2, 2)).devices())
        .containsExactly(bank(-0.5, 1.5, 1.5, -0.5));
    assertThat(MapResizer.to(hole, new CellArea(0, 0, 2, 2)).devices()).isEmpty();
  }

  @Test
  void mirrorPaintingTurnsBankTilesRound() {
    PaletteState palette =
        PaletteState.FIRST.with(Tile.BANK_TOP_LEFT).with(PaintSymmetry.FOUR_WAYS);

    assertThat(rowsOf(drag(palette, hole("... ... ..."), at(0, 0)))).isEqualTo("F.7 ... L.J");
  }
}
