package dev.puttsmith.workbench.widgets.wizards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoleDraftTest {
  @TempDir private Path root;

  @Test
  void nameAndFileGiveWayToThoseThereAre() throws IOException {
    HoleDraft.titled("Dog leg", root, List.of()).write("", 3, 5);
    Snapshot first = Project.at(root).snapshot(root.resolve("dog-leg.golf"));

    HoleDraft second = HoleDraft.titled("Dog leg", root, List.of(first));

    assertThat(first.problems()).isEmpty();
    assertThat(second)
        .isEqualTo(new HoleDraft("Dog leg", "DogLeg2", root.resolve("dog-leg-2.golf")));
  }

  @Test
  void aFileThatAppearsMeanwhileIsNotWrittenOver() throws IOException {
    HoleDraft draft = HoleDraft.titled("Mine", root, List.of());
    Files.writeString(draft.file(), "theirs");

    assertThatThrownBy(() -> draft.write("", 3, 5)).isInstanceOf(FileAlreadyExistsException.class);
    assertThat(draft.file()).hasContent("theirs");
  }

  @Test
  void aNewLaneIsAWholeHole() throws IOException {
    HoleDraft draft = HoleDraft.titled("100% \"turf\"", root, List.of());
    draft.writeLane("");

    Snapshot made = Project.at(root).snapshot(draft.file());

    assertThat(made.problems()).isEmpty();
    assertThat(made.holes().get(0).hole().hasTeeAndCup()).isTrue();
    assertThat(made.holes().get(0).hole().title()).isEqualTo(draft.title());
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "200, 200"})
  void everySizeThatTheWizardOffersIsAWholeHole(int width, int height) throws IOException {
    HoleDraft draft = HoleDraft.titled("Say \"fore\" \\ & duck", root, List.of());
    draft.write("", width, height);

    HoleSource made = Project.at(root).snapshot(draft.file()).holes().get(0);

    assertThat(made.playable()).isTrue();
    assertThat(made.hole().title()).isEqualTo(draft.title());
    assertThat(made.hole().map().rows()).hasSize(height).allMatch(row -> row.length() == width);
  }
}
