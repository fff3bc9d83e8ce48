package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenameOperationTest {
  private AssistFixture fixture;

  @BeforeEach
  void open(@TempDir Path folder) {
    fixture =
        new AssistFixture(folder)
            .with("holes/one.golf", "physics One { }\n" + AssistFixture.hole("One"))
            .with("holes/two.golf", AssistFixture.hole("Two"))
            .with("apart.golf", AssistFixture.hole("One") + "course Apart { holes One }")
            .with("course.golf", "use \"holes\"\ncourse C { holes O|ne, Two physics One } // One");
  }

  @Test
  void aNameLeadsToItsDeclaration() throws IOException {
    Link link = fixture.assistant.definition(fixture.file, fixture.caret).orElseThrow();

    assertThat(link.file()).endsWithRaw(Path.of("holes/one.golf"));
    assertThat(link.span()).isEqualTo(new Span("physics One { }\nhole ".length(), 3));
    assertThat(link.from()).isEqualTo(new Span(fixture.caret - 1, 3));
  }

  @Test
  void aUseLeadsToItsFile() throws IOException {
    fixture.with("other.golf", "use \"holes/t|wo.golf\"");

    assertThat(fixture.assistant.definition(fixture.file, fixture.caret).orElseThrow().file())
        .endsWithRaw(Path.of("holes/two.golf"));
  }

  @Test
  void onlyTheSameThingIsRenamedInEveryFile() throws IOException, RenameRefused {
    List<String> texts = new ArrayList<>();
    for (FileEdit edit : fixture.assistant.rename(fixture.file, fixture.caret, "Été")) {
      texts.add(fixture.applied(edit));
    }

    assertThat(texts)
        .containsExactlyInAnyOrder(
            "use \"holes\"\ncourse C { holes Été, Two physics One } // One",
            "physics One { }\n" + AssistFixture.hole("Été"));
  }

  @Test
  void aLoneHoleIsRenamedInTheCourseAboveIt(@TempDir Path folder) throws Exception {
    AssistFixture tour =
        new AssistFixture(folder)
            .with("course.golf", "use \"holes\" course C { holes A }")
            .with("holes/front/a.golf", AssistFixture.hole("|A"));

    assertThat(EditorAssistant.of(Project.at(tour.file)).rename(tour.file, tour.caret, "B"))
        .extracting(FileEdit::file)
        .containsExactly(folder.resolve("course.golf"), tour.file);
  }

  @Test
  void aFileThatIsNotUtf8AndMayUseTheNameStopsIt(@TempDir Path folder) throws IOException {
    AssistFixture pond = new AssistFixture(folder).with("a.golf", AssistFixture.hole("É|tang"));
    Files.writeString(
        folder.resolve("c.golf"),
        "use \"a.golf\" course C { holes Étang }",
        StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> pond.assistant.rename(pond.file, pond.caret, "Pond"))
        .hasMessageContainingAll("c.golf", "not UTF-8");
  }

  @Test
  void aKeywordWillDo() throws IOException, RenameRefused {
    assertThat(fixture.assistant.rename(fixture.file, fixture.caret, "map")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "9th", "Two words", "a-b", "x//"})
  void whatIsNoNameIsRefused(String newName) {
    assertThatThrownBy(() -> fixture.assistant.rename(fixture.file, fixture.caret, newName))
        .hasMessageContaining("begins with a letter");
  }

  @Test
  void aNameThatAnotherFileWouldSeeTwiceIsRefused() {
    fixture.with("holes/one.golf", AssistFixture.hole("O|ne"));

    assertThatThrownBy(() -> fixture.assistant.rename(fixture.file, fixture.caret, "Two"))
        .hasMessage("There is already a hole Two, in two.golf.");
  }

  @Test
  void whatIsBuiltInKeepsItsName() {
    fixture.with("a.golf", "physics |Felt extends real { }");
    assertThatThrownBy(() -> fixture.assistant.rename(fixture.file, fixture.caret, "toy"))
        .hasMessageContaining("built in");

    fixture.with("a.golf", "physics Felt extends |real { }");
    assertThatThrownBy(() -> fixture.assistant.renamable(fixture.file, fixture.caret))
        .hasMessageContaining("built in");
  }

  @Test
  void aFileWhoseMentionsCannotAllBeReadStopsIt() {
    fixture.with("broken.golf", "use \"holes\"\ncourse { { holes One");

    assertThatThrownBy(() -> fixture.assistant.rename(fixture.file, fixture.caret, "Uno"))
        .hasMessageContaining("broken.golf");
  }

  @Test
  void linksAndWiresFollowAPlacedThing() throws IOException, RenameRefused {
    String text =
        "entity E { field to link }\n"
            + GolfTexts.holeWith(
                "S.. ..H",
                "door %1$s at (1, 0) to (1, 1)",
                "switch K at (0, 1) opens %1$s",
                "place E at (2, 0) { to %1$s }");
    fixture.with("links.golf", text.formatted("Old").replace("door O", "door O|"));

    assertThat(fixture.assistant.references(fixture.file, fixture.caret)).hasSize(3);
    assertThat(fixture.applied(fixture.assistant.rename(fixture.file, fixture.caret, "New").get(0)))
        .isEqualTo(text.formatted("New"));
  }

  @Test
  void valuesFollowTheirField() throws IOException, RenameRefused {
    String text =
        "entity E { field %1$s number }\n"
            + GolfTexts.holeWith("S.. ..H", "place E at (2, 0) { %1$s 2 }");
    fixture.with("fields.golf", text.formatted("old").replace("field o", "field o|"));

    assertThat(
            fixture.applied(fixture.assistant.rename(fixture.file, fixture.caret, "fresh").get(0)))
        .isEqualTo(text.formatted("fresh"));
  }
}
