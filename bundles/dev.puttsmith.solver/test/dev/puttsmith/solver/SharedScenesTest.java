package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsScene;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class SharedScenesTest {
  @Test
  void holesShareASceneOnlyWhileTheirGroundIsTheSame() {
    Hole hole = Hole.of("Short", TileMap.of("H . S"));
    PhysicsScene scene = SharedScenes.of(hole);

    assertThat(SharedScenes.of(hole.withTitle("Other").withPar(OptionalInt.of(3)))).isSameAs(scene);
    assertThat(SharedScenes.of(hole.withMap(TileMap.of("H . . S"))).bounds().height()).isEqualTo(4);
  }
}
