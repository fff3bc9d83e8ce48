package dev.puttsmith.dsl.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Hole;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReuseTest {
  private static final String HOLE = "hole H%d {\n  map {\n    S..H\n  }\n  bumper at (3, 0)\n}\n";
  private static final String EIGHTEEN =
      IntStream.range(0, 18).mapToObj(HOLE::formatted).collect(Collectors.joining());

  @TempDir Path folder;

  /** A rule words its message anew each time, so the same string shows that it did not run. */
  @Test
  void anEditOfOneHoleLeavesTheOthersCompiledAndChecked() throws IOException {
    Path file = Files.writeString(folder.resolve("a.golf"), EIGHTEEN);
    Project project = Project.at(folder);
    Snapshot before = project.snapshot(file);
    String edited = EIGHTEEN.replaceFirst("S..H", "S..H.");

    project.put(file, edited, 1);
    Snapshot after = project.snapshot(file);

    assertThat(after.holes().get(0).hole().map().width()).isEqualTo(5);
    assertThat(after.problems()).hasSize(18);
    assertThat(after.problems().get(0).message()).isNotSameAs(before.problems().get(0).message());
    for (int i = 1; i < 18; i++) {
      assertThat(after.holes().get(i).hole()).isSameAs(before.holes().get(i).hole());
      assertThat(after.problems().get(i).message()).isSameAs(before.problems().get(i).message());
    }
    Project fresh = Project.at(folder);
    fresh.put(file, edited, 1);
    assertThat(after.problems()).isEqualTo(fresh.snapshot(file).problems());
  }

  @Test
  void aNameThatAppearsElsewhereChangesTheMessageOfAFileThatDoesNotUseIt() throws IOException {
    Path course = Files.writeString(folder.resolve("course.golf"), "course C { holes H0 }");
    Path other = Files.writeString(folder.resolve("other.golf"), "");
    Project project = Project.at(folder);
    assertThat(project.snapshot(course).problems().get(0).message()).startsWith("There is no hole");

    project.put(other, HOLE.formatted(0), 1);

    assertThat(project.snapshot(course).problems().get(0).message()).contains("is in other.golf");
  }

  @Test
  void aCancelledSnapshotLeavesTheProjectWhole() throws IOException {
    Files.writeString(folder.resolve("a.golf"), EIGHTEEN);
    Path course =
        Files.writeString(folder.resolve("course.golf"), "use \".\" course C { holes H0, H17 }");
    List<Object> wanted = contentOf(Project.at(folder).snapshot(course));
    AtomicInteger polls = new AtomicInteger();
    Project.at(folder).snapshot(course, () -> polls.incrementAndGet() < 0);

    for (int patience = 0; patience < polls.get(); patience += 1 + patience / 2) {
      Project project = Project.at(folder);
      AtomicInteger left = new AtomicInteger(patience);
      assertThatThrownBy(() -> project.snapshot(course, () -> left.getAndDecrement() <= 0))
          .isInstanceOf(CancellationException.class);
      assertThat(contentOf(project.snapshot(course))).isEqualTo(wanted);
    }
  }

  @Test
  void aSnapshotLetsItsModelGoAndStillMakesEdits() throws IOException {
    Files.writeString(folder.resolve("presets.golf"), "preset Big { bumper radius 0.45 }");
    String text = "use \"presets.golf\"\nhole A { map { S...H } place Big at (1, 0) }";
    Path file = Files.writeString(folder.resolve("a.golf"), text);
    DefaultProject project = new DefaultProject(folder);
    HoleSource source = project.snapshot(file).holes().get(0);
    Hole wanted =
        GolfTexts.hole(
                "preset Big { bumper radius 0.45 } hole A { map { S...H } place Big at (2, 0) }")
            .hole();
    Reference<GolfResource> model = project.read(file, WeakReference::new);

    // As the collector does when memory is short.
    project.read(file, GolfResource::reference).clear();
    project.put(file, "", 1);
    project.put(folder.resolve("presets.golf"), "", 1);
    project.snapshot(file);
    System.gc();

    assertThat(model.get()).isNull();
    assertThat(source.editTo("Move", wanted).appliedTo(text)).isEqualTo(text.replace("(1,", "(2,"));
  }

  /** Lines are dropped, doubled, changed and moved between files, and put back. */
  @ParameterizedTest
  @CsvSource({"impossible, 25", "garden, 6", "roguelike, 10"})
  void aProjectThatIsEditedSaysWhatOneThatIsOpenedSays(String example, int edits)
      throws IOException {
    Path root = GolfTexts.HOME.resolve("examples").resolve(example);
    Project project = Project.at(root);
    List<Path> files = project.files();
    Map<Path, Snapshot> original = new HashMap<>();
    for (Path file : files) {
      original.put(file, project.snapshot(file));
    }
    Random random = new Random(Long.getLong("seed", 1));
    Map<Path, Snapshot> edited = new HashMap<>();
    for (int version = 1; version <= edits * Integer.getInteger("more", 1); version++) {
      Path file = files.get(random.nextInt(files.size()));
      if (edited.size() > 1) {
        edited.keySet().forEach(project::forget);
        edited.clear();
      }
      String other = original.get(files.get(random.nextInt(files.size()))).text();
      project.put(file, mutated(original.get(file).text(), other, random), version);
      edited.put(file, project.snapshot(file));

      Project fresh = Project.at(root);
      edited.forEach((path, last) -> fresh.put(path, last.text(), last.version()));
      for (Path each : files) {
        assertThat(contentOf(project.snapshot(each)))
            .as("%s after edit %s, of %s", each, version, file)
            .isEqualTo(contentOf(fresh.snapshot(each)));
      }
    }
  }

  private static String mutated(String text, String other, Random random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int at = random.nextInt(lines.size());
    switch (random.nextInt(5)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, lines.get(at));
      case 2 -> lines.set(at, lines.get(at).replaceFirst("\\d", "9").replaceFirst("\\.\\.", ".~"));
      case 3 -> lines.add(0, "// Moves all that follows.");
      default -> lines.add(other);
    }
    return String.join("\n", lines);
  }

  private static List<Object> contentOf(Snapshot file) {
    List<Object> all =
        new ArrayList<>(
            List.of(
                file.version(),
                file.problems(),
                file.outline(),
                file.used(),
                file.tiles(),
                file.rulebook()));
    List<HoleSource> holes = new ArrayList<>(file.holesAndPieces());
    for (CourseSource course : file.courses()) {
      all.add(List.of(course.course(), course.errors()));
      holes.addAll(course.holes());
    }
    for (RunSource run : file.runs()) {
      all.add(List.of(run.run(), run.errors()));
      holes.addAll(run.pieces());
    }
    holes.forEach(
        hole ->
            all.add(List.of(hole.hole(), hole.errors(), hole.span(), hole.snapshot().version())));
    return all;
  }
}
