package dev.puttsmith.exchange.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class TiledTilesetTest {
  private static final int GREEN = 0x208070;
  private static final Theme THEME =
      new Theme("sea", "", Map.of(ThemeColour.GREEN, GREEN), List.of(), Map.of());

  @Test
  void thePictureHasTheColoursOfTheThemeAndOfOwnTiles() throws IOException {
    OwnTile ice =
        new OwnTile(
            "Ice", "Ice", 'i', Tile.GREEN, OptionalInt.of(0xbfe9ff), Dials.NONE, Optional.empty());
    BufferedImage picture = pictureOf(Hole.of("", new TileMap(List.of("i"), List.of(ice))));

    assertThat(tile(picture, Tile.GREEN.ordinal()).getRGB(16, 16) & 0xffffff).isEqualTo(GREEN);
    assertThat(tile(picture, Tile.values().length).getRGB(16, 16) & 0xffffff).isEqualTo(0xbfe9ff);
  }

  @Test
  void aBumperIsRound() throws IOException {
    BufferedImage bumper = tile(pictureOf(), Tile.BUMPER.ordinal());

    for (int bearing = 0; bearing < 360; bearing += 45) {
      Point inside = new Point(16, 16).towards(bearing, 8, 0);
      Point outside = new Point(16, 16).towards(bearing, 13, 0);
      assertThat(bumper.getRGB((int) inside.x(), (int) inside.y()) >> 16 & 0xff).isGreaterThan(150);
      assertThat(bumper.getRGB((int) outside.x(), (int) outside.y()) & 0xffffff).isEqualTo(GREEN);
    }
  }

  @Test
  void noTwoTilesLookAlikeThoughLettersAreLeftOut() throws IOException {
    BufferedImage picture = pictureOf();

    assertThat(Tile.values())
        .extracting(tile -> tile(picture, tile.ordinal()).getRGB(0, 0, 32, 32, null, 0, 32))
        .doesNotHaveDuplicates();
  }

  private static BufferedImage pictureOf(Hole... holes) throws IOException {
    return ImageIO.read(
        new ByteArrayInputStream(new TiledTileset(List.of(holes), THEME).picture()));
  }

  private static BufferedImage tile(BufferedImage picture, int index) {
    int side = TiledTileset.PIXELS;
    return picture.getSubimage(
        index % TiledTileset.COLUMNS * side, index / TiledTileset.COLUMNS * side, side, side);
  }
}
