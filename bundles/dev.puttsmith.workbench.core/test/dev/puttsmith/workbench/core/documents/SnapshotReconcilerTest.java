package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotReconcilerTest {
  @TempDir Path folder;

  @Test
  void theFilesAreKnownFirstAndTheReadingLastsUntilTheirProblemsAre() throws IOException {
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      List<String> said = new ArrayList<>();
      bench
          .workspace
          .loadingStatus()
          .addValueChangeListener(
              event ->
                  said.add(
                      "%s %s %s"
                          .formatted(
                              event.diff.getNewValue().orElse("Done"),
                              bench.workspace.files().getValue().size(),
                              bench.workspace.snapshots().getValue().size())));

      bench.start();

      assertThat(said)
          .containsExactly("Reading the project… 0 0", "Reading 2 files… 2 0", "Done 2 2");
      said.clear();
      HeadlessWorkbench.type(bench.holes(), 0, "// More\n");
      bench.read(bench.holes());
      assertThat(said).isEmpty();
    }
  }

  @Test
  void aFolderThatCannotBeListedIsNotTakenForAnEmptyOne() throws IOException {
    try (HeadlessWorkbench bench = HeadlessWorkbench.startedIn(folder)) {
      Files.move(bench.project, folder.resolve("elsewhere"));
      bench.refresh();

      assertThat(bench.workspace.loadingStatus().getValue())
          .contains("The project's folder cannot be read: No such file or folder");
    }
  }

  @Test
  void aWarningAboutArtFollowsItsFile() throws IOException {
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.write("ice.golf", "tile Ice { glyph \"i\" picture \"art/ice.png\" }");
      bench.start();
      assertThat(bench.snapshot("ice.golf").problems())
          .extracting(Problem::code)
          .containsExactly("missing-file");

      Path picture = Files.createDirectory(bench.file("art")).resolve("ice.png");
      ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", picture.toFile());
      bench.ui.await(() -> bench.snapshot("ice.golf").problems().isEmpty());

      Files.delete(picture);
      bench.ui.await(() -> !bench.snapshot("ice.golf").problems().isEmpty());
      assertThat(bench.workspace.snapshots().getValue()).hasSize(3);
    }
  }

  @Test
  void theFixForArtOutsideTheProjectCopiesItIn() throws IOException {
    ImageIO.write(
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve("far.png").toFile());
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.write("far.golf", "tile Far { glyph \"f\" picture \"../far.png\" }");
      bench.start();

      bench.workspace.apply(bench.snapshot("far.golf").problems().get(0).fixes().get(0));
      bench.settle();

      assertThat(bench.snapshot("far.golf").problems()).isEmpty();
      assertThat(bench.snapshot("far.golf").art().get(0))
          .startsWith(bench.project)
          .hasSameBinaryContentAs(folder.resolve("far.png"));
    }
  }

  @Test
  void aHoleOpenedAloneFollowsAndTunesTheCourseAbove() throws IOException {
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      String course =
          "use \"more\" physics Slick { friction 0.5 } course C { physics Slick holes A }";
      bench.write("more/a.golf", "hole A { map { SH } }");
      bench.write("slick.golf", course);
      bench.session.start(Optional.of(bench.file("more/a.golf")), bench.examples());
      awaitFriction(bench, 0.5);
      assertThat(bench.workspace.snapshots().getValue())
          .containsOnlyKeys(bench.file("more/a.golf"));

      bench.write("slick.golf", course.replace("0.5", "0.75"));
      awaitFriction(bench, 0.75);

      assertThat(
              bench.workspace.apply(
                  bench.shown().source().setConstant(PhysicsConstant.FRICTION, 3)))
          .isTrue();
      awaitFriction(bench, 3);
    }
  }

  private static void awaitFriction(HeadlessWorkbench bench, double friction) {
    bench.ui.await(
        () ->
            bench
                .selection
                .hole()
                .getValue()
                .filter(shown -> shown.hole().physics().get(PhysicsConstant.FRICTION) == friction)
                .isPresent());
  }
}
