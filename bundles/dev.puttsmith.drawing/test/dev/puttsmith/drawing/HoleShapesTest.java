package dev.puttsmith.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.StoneDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HoleShapesTest {
  private static final ColourTable TOY = ColourTable.forScreen(Theme.TOY);
  private static final Hole HOLE = Hole.of("", TileMap.of("H . S"));

  @Test
  void noTileIsToldByColourAlone() {
    assertThat(Tile.values())
        .extracting(tile -> formOf(TileShapes.of(tile.glyph(), HOLE.map(), TOY).picture(false)))
        .doesNotHaveDuplicates();
  }

  @Test
  void noDeviceIsToldByColourAlone() {
    assertThat(DeviceKind.values())
        .extracting(kind -> formOf(DeviceDrawing.of(kind.at(new Point(0, 0)), HOLE, TOY).shapes()))
        .doesNotContain("[]")
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void aFeatureCanBeTakenWhereItIsDrawn(FeatureKind kind) {
    Feature feature = Feature.of(kind, List.of(new Point(3, 3), new Point(4, 3)));
    Bounds drawn = FeatureShapes.of(feature, TOY).bounds().orElseThrow();

    assertThat(FeatureShapes.covers(feature, new Point(drawn.right() - 0.02, 3))).isTrue();
    assertThat(FeatureShapes.covers(feature, new Point(drawn.right() + 0.2, 3))).isFalse();
  }

  @Test
  void theColoursFollowTheTheme() {
    Map<ThemeColour, Integer> chosen =
        Map.of(ThemeColour.SAND, 0x102030, ThemeColour.WOOD, 0x203080);
    Theme night = new Theme("night", "", chosen, List.of(), Map.of());

    assertThat(ColourTable.forScreen(night).of(Tile.SAND)).isEqualTo(Rgba.of(0x102030));
    assertThat(ColourTable.forScreen(night).rail()).matches(rail -> rail.blue() > 2 * rail.red());
    assertThat(ColourTable.forPrint(night).of(Tile.SAND).red()).isGreaterThan(0x50);
  }

  @Test
  void aGateThatStandsStillIsDrawnWhereTheBallMeetsIt() {
    Gate still = new Gate(new Point(0, 1), 1, 2, 0, Math.PI / 2, 0);

    assertThat(DeviceDrawing.of(still, HOLE, TOY).body().bounds().left())
        .isCloseTo(1.5, within(1e-6));
  }

  @Test
  void aDeviceHasItsTrueSizeUnlessThatIsASpeck() {
    Hole hole =
        HOLE.withDevices(
            List.of(DeviceKind.STONE.at(new Point(0, 1)).with(StoneDials.RADIUS, 0.1)));

    assertThat(widthOfObstacles(hole, 0.05)).isCloseTo(0.2, within(1e-6));
    assertThat(widthOfObstacles(hole, 0.4)).isCloseTo(0.8, within(1e-6));
  }

  private static double widthOfObstacles(Hole hole, double least) {
    List<PlanShape> shapes = new HoleShapes(hole, hole.fairway(), TOY, least).obstacles();
    return PlanShape.boundsOf(shapes).orElseThrow().width();
  }

  private static String formOf(List<PlanShape> shapes) {
    return shapes.toString().replaceAll("Rgba\\[.*?]", "");
  }
}
