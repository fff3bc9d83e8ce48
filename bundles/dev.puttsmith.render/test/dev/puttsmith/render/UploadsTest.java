package dev.puttsmith.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UploadsTest {
  @Test
  void keepsWhatEachFrameUsesAndDeletesTheRest() {
    List<String> uploaded = new ArrayList<>();
    List<Integer> deleted = new ArrayList<>();
    Uploads<String> uploads =
        new Uploads<>(
            thing -> {
              uploaded.add(thing);
              return uploaded.size();
            },
            deleted::add);

    uploads.nameOf("course");
    uploads.nameOf("ghost");
    uploads.sweep();
    int course = uploads.nameOf("course");
    uploads.sweep();

    assertThat(course).isEqualTo(1);
    assertThat(uploaded).containsExactly("course", "ghost");
    assertThat(deleted).containsExactly(2);
  }
}
