package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnTileTest {
  @Test
  void halfTheFrictionGivesTwiceTheRoll() {
    Hole ice = with("H i i i i i S", 'i', Tile.GREEN, Dials.NONE.with(TileDials.FRICTION, 0.5));

    // On green it would roll two tiles; half of one is on the tee.
    assertThat(TestHoles.play(ice, 0, Math.sqrt(2 * 2.2 * 2)).lie().y())
        .isCloseTo(2.5, within(1e-6));
  }

  @Test
  void oneThatStatesNothingPlaysAsTheTileItIsLike() {
    assertThat(TestHoles.play(with("H i i S", 'i', Tile.SAND, Dials.NONE), 0, 5))
        .isEqualTo(TestHoles.play(TestHoles.hole("H z z S"), 0, 5));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 1, 1.5})
  void aBlockGivesBackItsOwnBounce(double bounce) {
    Hole hole = with("Hb .. .S", 'b', Tile.BLOCK, Dials.NONE.with(TileDials.BOUNCE, bounce));

    ShotResult result = TestHoles.play(hole, 0, 4);

    assertThat(result.path().legs().get(1).velocity().y())
        .isCloseTo(bounce * result.events().get(0).speed(), within(1e-9));
  }

  @Test
  void aBallHopsMoreOftenOnSpringyGround() {
    String rows = "H " + "t ".repeat(14) + "^ . S";
    Hole springy = with(rows, 't', Tile.GREEN, Dials.NONE.with(TileDials.BOUNCE, 0.8));

    assertThat(landings(springy)).isGreaterThan(landings(with(rows, 't', Tile.GREEN, Dials.NONE)));
  }

  @Test
  void itWinsOverABuiltInTileWithItsGlyph() {
    Hole hole = with("H O S", 'O', Tile.WATER, Dials.NONE);

    assertThat(hole.layout().fixtures()).isEmpty();
    assertThat(TestHoles.play(hole, 0, 4).outcome()).isEqualTo(ShotOutcome.WATER);
  }

  private static int landings(Hole hole) {
    return Collections.frequency(TestHoles.kinds(TestHoles.play(hole, 0, 6)), ShotEvent.Kind.LAND);
  }

  private static Hole with(String rows, char glyph, Tile like, Dials dials) {
    return Hole.of(
        "Test", TileMap.of(rows).withOwnTiles(List.of(TestHoles.own(glyph, like, dials))));
  }
}
