package dev.puttsmith.game;

import static dev.puttsmith.game.TestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Wall;
import org.junit.jupiter.api.Test;

class HoleLayoutBuilderTest {
  @Test
  void anOpenGreenIsOneFacetWithFourRails() {
    HoleLayout layout = hole("..H.. ..... ..S..").layout();

    assertThat(layout.facets()).hasSize(1);
    assertThat(layout.walls())
        .extracting(wall -> wall.face().length())
        .containsExactly(5.0, 3.0, 5.0, 3.0);
  }

  @Test
  void aRowOfBlocksHasOneFaceASide() {
    HoleLayout layout = hole("..H.. .###. ..S..").layout();

    assertThat(layout.walls()).filteredOn(wall -> wall.kind() == Wall.Kind.BLOCK).hasSize(4);
  }

  @Test
  void aRealHoleIsInMetres() {
    HoleLayout layout = hole(".H S.").withPhysics(PhysicsProfile.REAL).withTileMetres(0.5).layout();

    assertThat(layout.tee()).isEqualTo(new Point(0, 0.5));
    assertThat(layout.cup()).isEqualTo(new Point(0.5, 0));
  }
}
