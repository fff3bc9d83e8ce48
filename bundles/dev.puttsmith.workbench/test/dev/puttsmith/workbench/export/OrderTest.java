package dev.puttsmith.workbench.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.solver.Progress;
import dev.puttsmith.workbench.session.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrderTest {
  private static final String SOUND = "hole Sound {\n par 2\n map {\nH\n.\nS\n}\n}\n";
  private static final String CUPLESS = "hole Cupless {\n map {\n.\nS\n}\n}\n";

  @TempDir private Path root;

  @Test
  void anErrorOutsideTheCourseDoesNotBlockIt() throws IOException {
    Files.writeString(root.resolve("a.golf"), "course Links { holes Sound }\n" + SOUND + CUPLESS);

    Result result = order("a.golf#Links").carryOut(List.of(), Progress.NONE);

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

    assertThat(order("holes").carryOut(List.of(), Progress.NONE).exported()).isTrue();
    assertThat(root.resolve("out/course.json")).content().contains("Sound");
  }

  @Test
  void errorsBlockItAndAreNamed() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND + CUPLESS);

    Result result = order("holes").carryOut(List.of(), Progress.NONE);

    assertThat(result.message()).isEqualTo("1 error blocks the export");
    assertThat(result.errors()).extracting(Problem::hole).containsExactly(Optional.of("Cupless"));
    assertThat(root.resolve("out")).doesNotExist();
  }

  @Test
  void aFolderThatCannotBeMadeIsNamed() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND);
    Files.writeString(root.resolve("out"), "in the way");

    assertThat(order("holes").carryOut(List.of(), Progress.NONE).message())
        .startsWith("Cannot write to " + root.resolve("out"));
  }

  @Test
  void onlyTheFilesThatTheUserGaveUpAreReplaced() throws IOException {
    Files.writeString(root.resolve("a.golf"), SOUND);
    Path mine = Files.createDirectory(root.resolve("out")).resolve("course.json");
    Files.writeString(mine, "mine");

    Result stopped = order("holes").carryOut(List.of(root.resolve("other")), Progress.NONE);

    assertThat(stopped.replaceableFiles()).containsExactly(mine);
    assertThat(mine).hasContent("mine");
    order("holes").carryOut(stopped.replaceableFiles(), Progress.NONE);
    assertThat(mine).content().contains("Sound");
  }

  @Test
  void warningsAreTold() throws IOException {
    Files.writeString(root.resolve("a.golf"), "tile T { glyph \"t\" picture \"t.png\" }" + SOUND);

    Result result = order("holes").carryOut(List.of(), Progress.NONE);

    assertThat(result.exported()).isTrue();
    assertThat(result.message()).contains(", with 1 warning: There is no file 't.png'");
  }

  @Test
  void aCourseThatHasGoneIsNotReplacedByAnother() throws IOException {
    Files.writeString(root.resolve("a.golf"), "course Other { holes Sound }\n" + SOUND);

    assertThat(order("a.golf#Links").carryOut(List.of(), Progress.NONE).exported()).isFalse();
  }

  @Test
  void eachProjectRemembersItsOwn() {
    Path file = root.resolve("settings");
    order("holes").remember(new Settings(file));

    assertThat(Order.remembered(root, new Settings(file))).isEqualTo(order("holes"));
    assertThat(Order.remembered(root.resolve("other"), new Settings(file)).onSave()).isFalse();
  }

  private Order order(String subject) {
    return new Order(root, subject, "json", "out", true);
  }
}
