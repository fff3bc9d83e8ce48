package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class VastMapTest {
  @Test
  void aTileOfAVastMapTakesFewVertices() {
    Hole hole = Hole.of("Vast", new TileMap(Collections.nCopies(201, ".#z~F".repeat(40))));

    int vertices =
        HoleModel.alone(hole).parts().stream().mapToInt(part -> part.mesh().vertexCount()).sum();

    assertThat(vertices / (201 * 200)).isBetween(6, 20);
  }
}
