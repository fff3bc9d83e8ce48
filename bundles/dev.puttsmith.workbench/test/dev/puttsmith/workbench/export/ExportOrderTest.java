package dev.puttsmith.workbench.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.SettingsStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportOrderTest {
  private static final String SOUND = "hole Sound {\n par 2\n map {\nH\n.\nS\n}\n}\n";
  private static final String CUPLESS = "hole Cupless {\n map {\n.\nS\n}\n}\n";

  @TempDir private Path root;

  @Test
  void anErrorOutsideTheCourseDoesNotBlockIt() throws IOException {
    Files.writeString(root.resolve("a.golf"), "course Links { holes Sound }\n" + SOUND + CUPLESS);

    ExportOutcome result = order("a.golf#Links").execute(List.of(), SolverProgress.NONE);

    assertThat(result.message())
        .isEqualTo("Exported Links (1 hole) to " + Path.of("out", "course.json"));
    assertThat(root.resolve("out/course.json"))
        .content()
        .contains("Sound")
        .doesNotContain("Cupless");
  }

  @Test
  void holesWithoutACourseExportToo() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND);

    assertThat(order("holes").execute(List.of(), SolverProgress.NONE).exported()).isTrue();
    assertThat(root.resolve("out/course.json")).content().contains("Sound");
  }

  @Test
  void errorsBlockItAndAreNamed() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND + CUPLESS);

    ExportOutcome result = order("holes").execute(List.of(), SolverProgress.NONE);

    assertThat(result.message()).isEqualTo("1 error blocks the export");
    assertThat(result.errors()).extracting(Problem::hole).containsExactly(Optional.of("Cupless"));
    assertThat(root.resolve("out")).doesNotExist();
  }

  @Test
  void aFolderThatCannotBeMadeIsNamed() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND);
    Files.writeString(root.resolve("out"), "in the way");

    assertThat(order("holes").execute(List.of(), SolverProgress.NONE).message())
        .startsWith("Cannot write to " + root.resolve("out"));
  }

  @Test
  void onlyTheFilesThatTheUserGaveUpAreReplaced() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND);
    Path mine = Files.createDirectory(root.resolve("out")).resolve("course.json");
    Files.writeString(mine, "mine");

    ExportOutcome stopped =
        order("holes").execute(List.of(root.resolve("other")), SolverProgress.NONE);

    assertThat(stopped.replaceableFiles()).containsExactly(mine);
    assertThat(mine).hasContent("mine");
    order("holes").execute(stopped.replaceableFiles(), SolverProgress.NONE);
    assertThat(mine).content().contains("Sound");
  }

  @Test
  void warningsAreTold() throws IOException {
    Files.writeString(root.resolve("a.golf"), "tile T { glyph \"t\" picture \"t.png\" }" + SOUND);

    ExportOutcome result = order("holes").execute(List.of(), SolverProgress.NONE);

    assertThat(result.exported()).isTrue();
    assertThat(result.message()).contains(", with 1 warning: There is no file 't.png'");
  }

  @Test
  void aCourseThatHasGoneIsNotReplacedByAnother() throws IOException {
    Files.writeString(root.resolve("a.golf"), "course Other { holes Sound }\n" + SOUND);

    assertThat(order("a.golf#Links").execute(List.of(), SolverProgress.NONE).exported()).isFalse();
  }

  @Test
  void eachProjectRemembersItsOwn() {
    Path file = root.resolve("settings");
    order("holes").store(new SettingsStore(file));

    assertThat(ExportOrder.load(root, new SettingsStore(file))).isEqualTo(order("holes"));
    assertThat(ExportOrder.load(root.resolve("other"), new SettingsStore(file)).onSave()).isFalse();
  }

  private ExportOrder order(String subject) {
    return new ExportOrder(root, subject, "json", "out", true);
  }
}
