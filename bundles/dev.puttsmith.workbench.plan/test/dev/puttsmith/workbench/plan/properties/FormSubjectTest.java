package dev.puttsmith.workbench.plan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormSubjectTest extends WorkbenchTestBase {
  @BeforeEach
  void addAPieceAndARun() {
    bench.write(
        "runs.golf",
        """
        piece Lane {
          role green
          map {
            #.#
            #..
            #.#
          }
        }
        run Short "Short Run" { holes 3 }
        artifact BigCup "Big Cup" { cup 150% }
        """);
    bench.refresh();
    bench.ui.await(() -> !bench.workspace.runs().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"BigCup", "Short Run"})
  void aPieceIsNotEditedWhileSomethingElseIsChosen(String other) {
    choose("Lane");
    assertThat(labels()).contains("Role");

    choose(other);
    assertThat(labels()).contains("Description").doesNotContain("Role");

    bench.selection.chooseHole();
    assertThat(labels()).contains("Role");
  }

  @Test
  void norIsAHoleBehindAFileThatHasNone() {
    bench.write("notes.golf", "// Nothing yet.\n");
    bench.selection.reveal(bench.file("notes.golf"));
    bench.read(bench.open("notes.golf"));
    assertThat(labels()).isEmpty();

    bench.selection.reveal(bench.file("holes.golf"));
    assertThat(labels()).contains("Par");
  }

  @Test
  void aHoleTakesAThemeFromAnotherFileWithItsUse() throws InvalidEditException {
    bench.write("look.golf", "theme Dusk {}\n");
    bench.refresh();
    bench.selection.reveal(bench.file("holes.golf"));
    DeclarationField theme =
        (DeclarationField)
            FormSubject.of(bench.selection, bench.workspace).fields().stream()
                .filter(field -> field.label().equals("Theme"))
                .findFirst()
                .orElseThrow();

    new DeclarationFormWriter(
            bench.workspace, bench.selection, new JobSlot(bench.ui), Assertions::fail)
        .write(theme, theme.options().get(1));
    bench.settle();

    assertThat(bench.shown().hole().theme().name()).isEqualTo("Dusk");
    assertThat(bench.holes().text().get()).contains("use \"look.golf\"");
  }

  private void choose(String words) {
    bench.read(bench.open("runs.golf"));
    bench.selection.reveal(
        bench.file("runs.golf"), new Span(bench.snapshot("runs.golf").text().indexOf(words), 0));
  }

  private List<String> labels() {
    return FormSubject.of(bench.selection, bench.workspace).fields().stream()
        .map(FormField::label)
        .toList();
  }
}
