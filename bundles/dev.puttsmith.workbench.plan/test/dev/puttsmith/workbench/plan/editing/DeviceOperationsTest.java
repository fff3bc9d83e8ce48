package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.at;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.drag;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeviceOperationsTest {
  private static final Hole ROOM = hole("......... ".repeat(9));
  private static final Point MIDDLE = new Point(4, 4);

  static List<DeviceStamp> stamps() {
    return DeviceStamp.builtIn();
  }

  private static Hole placed(DeviceStamp stamp) {
    return drag(PaletteState.FIRST.with(stamp), ROOM, at(2.1, 2.9), at(4, 1.8)).hole();
  }

  private static Device pulled(Device device, String label, double across, double down) {
    Hole hole = ROOM.withDevices(List.of(device));
    Grip<Device> grip =
        DeviceGrips.of(device, hole).stream()
            .filter(each -> each.label().equals(label))
            .findFirst()
            .get();
    return PlanTestSupport.pull(grip, at(grip.at().x() + across, grip.at().y() + down));
  }

  @ParameterizedTest
  @MethodSource("stamps")
  void aDeviceComesBackFromFourTurnsAndFromTwoMirrorings(DeviceStamp stamp) {
    Hole hole = placed(stamp);

    for (PlanSelection choice :
        List.of(PlanSelection.ofDevice(0), PlanSelection.of(CellArea.of(hole.map())))) {
      for (MapTransform turn : MapTransform.values()) {
        Hole turned = hole;
        for (int times = 0; times < 4; times++) {
          turned = new SelectionOperations(turned, choice).turn(turn).orElseThrow().hole();
        }
        assertThat(turned.devices().get(0).fixturesOn(hole))
            .as(turn.label())
            .isEqualTo(hole.devices().get(0).fixturesOn(hole));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("stamps")
  void aDeviceIsCopiedWithItsCells(DeviceStamp stamp) {
    Hole hole = placed(stamp);
    MapPatch patch = MapPatch.copy(hole, PlanSelection.of(new CellArea(1, 1, 5, 4)));

    Hole pasted =
        new SelectionOperations(hole, PlanSelection.NOTHING).paste(patch, new Cell(3, 5)).hole();

    assertThat(DeviceOperations.endsOf(pasted.devices().get(1)))
        .isEqualTo(DeviceOperations.endsOf(DeviceOperations.shifted(hole.devices().get(0), 2, 4)));
  }

  @Test
  void aClickPlacesAPresetAsItIsAndADragAimsIt() {
    Gadget fast =
        DeviceKind.PAD
            .at(new Point(0, 0))
            .with(BouncePadDials.SPEED, 12)
            .withInfo(DeviceInfo.NONE.withPreset("Booster"));
    PaletteState palette =
        PaletteState.FIRST.with(DeviceStamp.of(new Preset("Booster", "Booster", fast)));

    assertThat(drag(palette, ROOM, at(4.1, 3.9)).hole().devices())
        .containsExactly(fast.movedTo(MIDDLE));
    assertThat(drag(palette, ROOM, at(4, 4), at(6, 4.1)).hole().devices())
        .containsExactly(fast.movedTo(MIDDLE).with(DirectedGadgetDials.ANGLE, 90));
  }

  @Test
  void aPresetGivesWayToItsPlainKindWhereItIsOutOfSight() {
    Gadget wide = DeviceKind.BUMPER.at(new Point(0, 0)).with(BumperDials.RADIUS, 1);
    PaletteState palette =
        PaletteState.FIRST.with(DeviceStamp.of(new Preset("Kicker", "Kicker", wide)));

    assertThat(palette.on(ROOM.map(), List.of(), false).stamp())
        .isEqualTo(DeviceStamp.of(DeviceKind.BUMPER));
  }

  @Test
  void gripsChangeOneDialEachAndKeepItInRange() {
    Gadget fan = DeviceKind.FAN.at(MIDDLE);
    Gadget bumper = DeviceKind.BUMPER.at(MIDDLE);

    assertThat(pulled(fan, "Change fan reach", 0.3, 1.1)).isEqualTo(fan.with(FanDials.REACH, 3));
    assertThat(pulled(fan, "Change fan width", 0.5, 0)).isEqualTo(fan.with(FanDials.WIDTH, 3));
    assertThat(pulled(bumper, "Change bumper radius", -3, 0))
        .isEqualTo(bumper.with(BumperDials.RADIUS, BumperDials.RADIUS.least()));
  }

  @Test
  void aPortalsExitIsAimedAndPutBack() {
    PortalPair pair = new PortalPair("A", new Point(1, 4), MIDDLE);
    PortalPair aimed = (PortalPair) pair.with(PortalPairDials.EXIT, 180);

    assertThat(pulled(pair, "Aim the exit of a portal", -0.9, 2)).isEqualTo(aimed);
    assertThat(pulled(aimed, "Aim the exit of a portal", 0, -0.9)).isEqualTo(pair);
  }

  @Test
  void portalPairsNeverShareAName() {
    PaletteState palette =
        PaletteState.FIRST.with(DeviceStamp.PORTALS).with(PaintSymmetry.LEFT_AND_RIGHT);
    Hole mirrored = drag(palette, ROOM, at(1, 1), at(2, 3)).hole();

    Hole pasted =
        new SelectionOperations(mirrored, PlanSelection.NOTHING)
            .paste(mirrored.devices().subList(0, 1), new Cell(4, 8))
            .hole();
    Hole doubled =
        new SelectionOperations(pasted, PlanSelection.NOTHING)
            .paste(
                MapPatch.copy(pasted, PlanSelection.of(new CellArea(0, 0, 3, 4))), new Cell(0, 5))
            .hole();

    assertThat(DeviceOperations.namesOf(doubled.devices())).containsExactly("A", "B", "C", "D");
    assertThat(doubled.devices()).allMatch(CellArea.of(ROOM.map())::holds);
  }

  @Test
  void ownTilesArePaintedPastedAndKeptThroughEveryChangeOfTheMap() throws InvalidEditException {
    OwnTile ice =
        new OwnTile(
            "Ice", "Ice", 'v', Tile.GREEN, OptionalInt.empty(), Dials.NONE, Optional.empty());
    TileMap map = TileMap.of(".. ..").withOwnTiles(List.of(ice));
    PaletteState palette =
        PaletteState.FIRST
            .with(TileSwatch.of('v', map).orElseThrow())
            .with(PaintSymmetry.TOP_AND_BOTTOM);

    Hole painted = drag(palette, Hole.of("Test", map), at(0, 0)).hole();
    Hole turned =
        new SelectionOperations(painted, PlanSelection.of(CellArea.of(map)))
            .turn(MapTransform.CLOCKWISE)
            .get()
            .hole();

    assertThat(MapResizer.to(turned, new CellArea(0, 0, 3, 1)).map())
        .isEqualTo(map.withRows(List.of("vv.")));
    assertThat(MapPatch.parse("v.", map).tiles().ownTiles()).containsExactly(ice);
    assertThat(TileSwatch.builtInOf(map)).doesNotContain(TileSwatch.of(Tile.RAMP_DOWN));
  }
}
