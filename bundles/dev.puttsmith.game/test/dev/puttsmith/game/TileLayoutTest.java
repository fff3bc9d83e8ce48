package dev.puttsmith.game;

import static dev.puttsmith.game.Holes.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Wall;
import org.junit.jupiter.api.Test;

class TileLayoutTest {
  @Test
  void anOpenGreenIsOneFacetWithFourRails() {
    Layout layout = hole("..H.. ..... ..S..").layout();

    assertThat(layout.facets()).hasSize(1);
    assertThat(layout.walls())
        .extracting(wall -> wall.face().length())
        .containsExactly(5.0, 3.0, 5.0, 3.0);
  }

  @Test
  void aRowOfBlocksHasOneFaceASide() {
    Layout layout = hole("..H.. .###. ..S..").layout();

    assertThat(layout.walls()).filteredOn(wall -> wall.kind() == Wall.Kind.BLOCK).hasSize(4);
  }

  @Test
  void aRealHoleIsInMetres() {
    Layout layout = hole(".H S.").withPhysics(Profile.REAL).withTileMetres(0.5).layout();

    assertThat(layout.tee()).isEqualTo(new Point(0, 0.5));
    assertThat(layout.cup()).isEqualTo(new Point(0.5, 0));
  }
}
