package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class DeviceGroupTest {
  private static final EntityKind COIN =
      new EntityKind(
          "Coin",
          "Coin",
          EntityKind.Shape.POINT,
          0,
          Optional.empty(),
          List.of(new EntityField("next", PropertyValue.Type.LINK)));
  private static final Hole HOLE =
      DeviceOperations.linked(
              PlanTestSupport.hole(
                  "S..... ..z... ...... .....H",
                  COIN.at(new Point(1, 1)),
                  DeviceKind.BELL.at(new Point(3, 2)),
                  COIN.at(new Point(4, 0))),
              0,
              "next",
              1)
          .hole();
  private static final SelectionOperations TWO =
      new SelectionOperations(HOLE, PlanSelection.ofDevices(List.of(0, 1)));

  private static List<String> placesOf(EditDraft draft) {
    return draft.hole().devices().stream().map(device -> GestureNumbers.text(device.at())).toList();
  }

  private static Map<String, Object> linksOf(Hole hole, int index) {
    return ((Entity) hole.devices().get(index)).valuesOf(PropertyValue.Type.LINK);
  }

  @Test
  void theyMoveAsOneWithoutTheirGroundAndStopAtTheEdge() {
    EditDraft moved = new DeviceGroup(HOLE, List.of(0, 1)).shifted(9, 0.5);

    assertThat(placesOf(moved)).containsExactly("(3, 1.5)", "(5, 2.5)", "(4, 0)");
    assertThat(moved.hole().map()).isEqualTo(HOLE.map());
  }

  @Test
  void theyAlignAndMirrorAmongThemselves() {
    assertThat(placesOf(TWO.align(Alignment.RIGHT).orElseThrow()))
        .containsExactly("(3, 1)", "(3, 2)", "(4, 0)");
    assertThat(placesOf(TWO.align(Alignment.MIDDLE).orElseThrow()))
        .containsExactly("(1, 1.5)", "(3, 1.5)", "(4, 0)");
    assertThat(placesOf(TWO.turn(MapTransform.LEFT_TO_RIGHT).orElseThrow()))
        .containsExactly("(3, 1)", "(1, 2)", "(4, 0)");
  }

  @Test
  void copiesAreLinkedToEachOtherAndSelected() {
    EditDraft copied = TWO.duplicate().orElseThrow();

    assertThat(linksOf(copied.hole(), 0)).containsEntry("next", "Bell");
    assertThat(linksOf(copied.hole(), 3)).containsEntry("next", "Bell2");
    assertThat(copied.choice().orElseThrow().devices()).containsExactly(3, 4);
  }

  @Test
  void aLinkFollowsARenameAndGoesWithItsTarget() {
    assertThat(linksOf(DeviceOperations.renamed(HOLE, 1, "Gong").hole(), 0))
        .containsEntry("next", "Gong");
    assertThat(
            linksOf(
                new SelectionOperations(HOLE, PlanSelection.ofDevice(1))
                    .delete("")
                    .orElseThrow()
                    .hole(),
                0))
        .isEmpty();
    assertThat(
            linksOf(
                new SelectionOperations(HOLE.withDevices(List.of()), PlanSelection.NOTHING)
                    .paste(HOLE.devices().subList(0, 1), new Cell(2, 2))
                    .hole(),
                0))
        .isEmpty();
  }

  @Test
  void theEraserSparesWhatIsLockedOrHidden() {
    EditDraft erased =
        PlanTestSupport.drag(
            PaletteState.FIRST.with(ToolKind.ERASER),
            HOLE,
            PlanTestSupport.at(1, 1),
            PlanTestSupport.at(2, 1));

    Hole groundLocked =
        LayerStates.OPEN.togglingLocked(HoleLayer.GROUND).applyTo(erased, HOLE).hole();
    Hole entitiesHidden =
        LayerStates.OPEN.togglingHidden(HoleLayer.ENTITIES).applyTo(erased, HOLE).hole();

    assertThat(groundLocked).isEqualTo(HOLE.withDevices(HOLE.devices().subList(1, 3)));
    assertThat(entitiesHidden).isEqualTo(HOLE.withMap(TileMap.of("S..... ...... ...... .....H")));
  }

  @Test
  void aTerraceIsAsHighAsTheTopOfTheSlopeThatItTouches() {
    Hole ramp = SlopeOperations.drawn(HOLE, new Cell(1, 3), new Cell(1, 2)).hole();

    Hole terraced = SlopeOperations.terrace(ramp, new Cell(0, 0), new Cell(4, 1)).hole();

    assertThat(terraced.land().planeAt(new Cell(4, 0)).heightAt(new Point(4, 0))).isEqualTo(0.1);
  }

  @Test
  void pastedCellsBringTheirOwnTile() {
    OwnTile ice =
        new OwnTile(
            "Ice", "Ice", 'i', Tile.GREEN, OptionalInt.empty(), Dials.NONE, Optional.empty());
    MapPatch patch =
        new MapPatch(TileMap.of("i").withOwnTiles(List.of(ice)), List.of(), Land.NONE, List.of());

    Hole pasted =
        new SelectionOperations(HOLE, PlanSelection.NOTHING).paste(patch, new Cell(1, 0)).hole();

    assertThat(pasted.map().ownTileAt(new Cell(1, 0))).contains(ice);
  }
}
