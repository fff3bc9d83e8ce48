package dev.puttsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GlResourceCacheTest {
  @Test
  void keepsWhatEachFrameUsesAndDeletesTheRest() {
    List<String> uploaded = new ArrayList<>();
    List<Integer> deleted = new ArrayList<>();
    GlResourceCache<String> cache =
        new GlResourceCache<>(
            thing -> {
              uploaded.add(thing);
              return uploaded.size();
            },
            deleted::add);

    cache.idOf("course");
    cache.idOf("ghost");
    cache.deleteUnused();
    int course = cache.idOf("course");
    cache.deleteUnused();

    assertThat(course).isEqualTo(1);
    assertThat(uploaded).containsExactly("course", "ghost");
    assertThat(deleted).containsExactly(2);
  }
}
