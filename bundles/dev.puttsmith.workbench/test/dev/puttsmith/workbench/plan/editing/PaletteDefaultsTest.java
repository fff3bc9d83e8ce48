package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.session.Landmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the palette adds with one click is never an error. */
class PaletteDefaultsTest {
  @TempDir private Path folder;
  private int files;

  @ParameterizedTest
  @CsvSource({"real, 0.4", "real, 1.2", "real, 3", "real, 8", "toy, 1", "toy, 3"})
  void everySectionAndDeviceSuitsItsLane(String physics, String width) throws IOException {
    HoleSource source =
        read(
            "hole Lawn { physics %s lane width %s {\nstraight length 30\ngreen radius %2$s\n} }"
                .formatted(physics, width));
    Landscaping land = new Landscaping(source.hole());
    List<Draft> drafts = new ArrayList<>();
    for (Section.Kind kind : Section.Kind.values()) {
      drafts.add(land.adding(kind, Choice.NOTHING));
      drafts.add(
          Draft.of(
              "Change to " + kind,
              new Landscaping(land.adding(Section.Kind.STRAIGHT, Choice.NOTHING).hole())
                  .with(Landmark.ofSection(0, 1), kind)));
    }
    drafts.add(land.branching(Choice.of(Landmark.ofSection(0, 0))).orElseThrow());
    for (Stamp stamp : Stamp.builtIn()) {
      drafts.add(
          Drawn.drag(
              Kit.FIRST.with(stamp),
              source.hole(),
              Choice.NOTHING,
              new Pointer(new Point(0, -15), false, true, true)));
    }

    List<String> errors = new ArrayList<>();
    for (Draft draft : drafts) {
      for (Edit edit : draft.editOf(source, "").stream().toList()) {
        read(edit.appliedTo(source.snapshot().text()))
            .errors()
            .forEach(error -> errors.add(draft.label() + ": " + error.message()));
      }
    }

    assertThat(errors).isEmpty();
  }

  private HoleSource read(String text) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectory(folder.resolve("try" + files++)).resolve("lawn.golf"), text);
    return Project.at(file.getParent()).snapshot(file).holes().get(0);
  }
}
