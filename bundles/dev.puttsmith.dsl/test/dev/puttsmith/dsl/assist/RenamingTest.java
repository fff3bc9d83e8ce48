package dev.puttsmith.dsl.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.Assistant.Link;
import dev.puttsmith.dsl.Assistant.RenameRefused;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenamingTest {
  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk =
        new Desk(folder)
            .with("holes/one.golf", "physics One { }\n" + Desk.hole("One"))
            .with("holes/two.golf", Desk.hole("Two"))
            .with("apart.golf", Desk.hole("One") + "course Apart { holes One }")
            .with("course.golf", "use \"holes\"\ncourse C { holes O|ne, Two physics One } // One");
  }

  @Test
  void aNameLeadsToItsDeclaration() throws IOException {
    Link link = desk.assistant.definition(desk.file, desk.caret).orElseThrow();

    assertThat(link.file()).endsWithRaw(Path.of("holes/one.golf"));
    assertThat(link.span()).isEqualTo(new Span("physics One { }\nhole ".length(), 3));
    assertThat(link.from()).isEqualTo(new Span(desk.caret - 1, 3));
  }

  @Test
  void aUseLeadsToItsFile() throws IOException {
    desk.with("other.golf", "use \"holes/t|wo.golf\"");

    assertThat(desk.assistant.definition(desk.file, desk.caret).orElseThrow().file())
        .endsWithRaw(Path.of("holes/two.golf"));
  }

  @Test
  void onlyTheSameThingIsRenamedInEveryFile() throws IOException, RenameRefused {
    List<String> texts = new ArrayList<>();
    for (Edit edit : desk.assistant.rename(desk.file, desk.caret, "Été")) {
      texts.add(desk.applied(edit));
    }

    assertThat(texts)
        .containsExactlyInAnyOrder(
            "use \"holes\"\ncourse C { holes Été, Two physics One } // One",
            "physics One { }\n" + Desk.hole("Été"));
  }

  @Test
  void aKeywordWillDo() throws IOException, RenameRefused {
    assertThat(desk.assistant.rename(desk.file, desk.caret, "map")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "9th", "Two words", "a-b", "x//"})
  void whatIsNoNameIsRefused(String newName) {
    assertThatThrownBy(() -> desk.assistant.rename(desk.file, desk.caret, newName))
        .hasMessageContaining("begins with a letter");
  }

  @Test
  void aNameThatAnotherFileWouldSeeTwiceIsRefused() {
    desk.with("holes/one.golf", Desk.hole("O|ne"));

    assertThatThrownBy(() -> desk.assistant.rename(desk.file, desk.caret, "Two"))
        .hasMessage("There is already a hole Two, in two.golf.");
  }

  @Test
  void whatIsBuiltInKeepsItsName() {
    desk.with("a.golf", "physics |Felt extends real { }");
    assertThatThrownBy(() -> desk.assistant.rename(desk.file, desk.caret, "toy"))
        .hasMessageContaining("built in");

    desk.with("a.golf", "physics Felt extends |real { }");
    assertThatThrownBy(() -> desk.assistant.renamable(desk.file, desk.caret))
        .hasMessageContaining("built in");
  }

  @Test
  void aFileWhoseMentionsCannotAllBeReadStopsIt() {
    desk.with("broken.golf", "use \"holes\"\ncourse { { holes One");

    assertThatThrownBy(() -> desk.assistant.rename(desk.file, desk.caret, "Uno"))
        .hasMessageContaining("broken.golf");
  }
}
