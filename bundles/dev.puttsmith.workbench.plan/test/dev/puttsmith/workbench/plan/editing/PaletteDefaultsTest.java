package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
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
    LandOperations land = new LandOperations(source.hole());
    List<EditDraft> drafts = new ArrayList<>();
    for (SectionKind kind : SectionKind.values()) {
      drafts.add(land.adding(kind, PlanSelection.NOTHING));
      drafts.add(
          EditDraft.of(
              "Change to " + kind,
              new LandOperations(land.adding(SectionKind.STRAIGHT, PlanSelection.NOTHING).hole())
                  .with(LandElement.ofSection(0, 1), kind)));
    }
    drafts.add(land.branching(PlanSelection.of(LandElement.ofSection(0, 0))).orElseThrow());
    for (DeviceStamp stamp : DeviceStamp.builtIn()) {
      drafts.add(
          PlanTestSupport.drag(
              PaletteState.FIRST.with(stamp),
              source.hole(),
              new PlanPointer(new Point(0, -15), false, true, true)));
    }

    List<String> errors = new ArrayList<>();
    for (EditDraft draft : drafts) {
      for (FileEdit edit : draft.editOf(source, "").stream().toList()) {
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
