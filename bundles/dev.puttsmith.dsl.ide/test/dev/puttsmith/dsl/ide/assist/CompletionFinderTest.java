package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.game.Tile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionFinderTest {
  private AssistFixture fixture;

  @BeforeEach
  void open(@TempDir Path folder) {
    fixture = new AssistFixture(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          |                                                  = hole course physics player use format tile preset entity theme piece run golfer club artifact consequence encounter achievement
          format 1¶p|                                        = physics player preset piece
          format 1¶f|                                        =
          hole A {¶  |¶}                                     = par hint map solution lane slope goals gate DEVICES bank portal place area pipe platform door switch physics tile theme audience allow FEATURES property
          hole A {¶  PAR 2¶  |¶  map {¶ H¶ S¶ }¶ hint "x"¶}  = solution lane slope goals gate DEVICES bank portal place area pipe platform door switch physics tile theme audience allow FEATURES property
          hole A {¶  hin|                                    = hint
          hole A {¶  par 2¶}¶hole B {¶  pa|¶}                = par pad path
          hole Broken { par }¶hole B {¶  pa|¶}                = par pad path
          hole A {¶  par par¶  hin|¶}                        = hint
          hole A {¶  gate at (1, 1) length 1 a|¶}            = amplitude angle area audience allow arch
          hole A {¶  gate at (1, 1) length 1¶  a|¶}          = area audience allow arch
          hole A {¶  gate |¶}                                = at length amplitude speed phase angle
          hole A {¶  tile 50 c|¶}                            = cup cm
          hole A {¶  par 2 cm|¶}                              =
          hole A {¶  solution {¶ shot power 1 |¶ }¶}         = angle time shot %
          hole A {¶  physics |¶}                             = toy real
          hole |                                             =
          hole A {¶  par |¶}                                 =
          hole A {¶  hint "a |"¶}                            =
          hole A {¶  // |¶}                                  =
          course C {¶  |¶}                                   = holes physics tile theme audience allow goals standards site units revision date property
          physics Felt |                                     = extends
          physics Felt extends | { }                         = toy real
          physics Felt {¶  railBounce 0.5¶  rail|¶}          = railHeight railGrip
          physics Felt {¶  stimp 9¶  fr|¶}                   =
          player P {¶  aim 1¶  |¶}                           = speed timing judgement property
          """)
  void onlyWhatFitsIsOffered(String marked, String expected) throws IOException {
    fixture.with("a.golf", marked.replace('¶', '\n'));

    assertThat(String.join(" ", fixture.labels()))
        .isEqualTo(
            Objects.toString(expected, "")
                .replace("DEVICES", String.join(" ", WordChoice.KIND.words()))
                .replace("FEATURES", String.join(" ", WordChoice.FEATURE.words())));
    assertThat(fixture.completions()).allMatch(completion -> !completion.documentation().isBlank());
  }

  @Test
  void aCourseIsOfferedTheHolesThatItCanSeeAndHasNotListed() throws IOException {
    fixture
        .with("seen.golf", AssistFixture.hole("First") + AssistFixture.hole("Second"))
        .with("unseen.golf", AssistFixture.hole("Third"))
        .with("course.golf", "use \"seen.golf\"\ncourse C {\n  holes First, |\n}\n");

    assertThat(fixture.completions())
        .extracting(Completion::label, Completion::documentation)
        .containsExactly(tuple("Second", "Second: 1 × 3 tiles, par 2.\nIn seen.golf."));
  }

  @Test
  void aUseIsOfferedFilesAndFolders() throws IOException {
    fixture.with("holes/one.golf", "").with("b.golf", "").with("c.golf", "").with("notes.txt", "");

    assertThat(fixture.with("a.golf", "use \"c.golf\"\nuse |").labels())
        .containsExactly("b.golf", "holes");
    assertThat(fixture.with("a.golf", "use \"holes/|\"\n").completed("holes/one.golf"))
        .isEqualTo("use \"holes/one.golf\"\n");
  }

  @Test
  void aMapIsOfferedEveryTile() throws IOException {
    fixture.with("a.golf", "hole A {\n  map {\n    Sz|H\n  }\n}\n");

    assertThat(fixture.labels()).hasSameSizeAs(Tile.values());
    assertThat(fixture.completed("~  Water")).contains("Sz~H");
  }

  @Test
  void anAllowIsOfferedWhatCanBeSilenced() throws IOException {
    assertThat(fixture.with("a.golf", "hole A {\n  allow par-|\n}").labels())
        .contains("par-off")
        .doesNotContain("par-unreachable");
  }

  @Test
  void aTemplateTakesTheFilesLineEndsAndIndentation() throws IOException {
    fixture.with("a.golf", "hole A {\r\n\tsol|\r\n}");

    assertThat(fixture.completed("solution"))
        .isEqualTo("hole A {\r\n\tsolution {\r\n\t  shot angle 0 power 0.5\r\n\t}\r\n}");
    Completion solution = fixture.completions().get(0);
    assertThat(solution.stops())
        .map(stop -> solution.text().substring(stop.offset(), stop.end()))
        .containsExactly("0", "0.5");
  }

  @Test
  void aWordInTheMiddleOfItsLineIsCompletedAlone() throws IOException {
    assertThat(fixture.with("a.golf", "hole A {\n  hi| \"x\"\n}").completed("hint"))
        .contains("  hint \"x\"\n");
  }

  @Test
  void theTemplatesMakeAFileWithoutProblems() throws IOException {
    String text = "";
    for (String label : List.of("format", "hole", "hole", "physics", "player", "course")) {
      text = fixture.with("a.golf", text + "|").completed(label) + "\n\n";
    }
    for (String label : List.of("gate", "hint", "solution")) {
      text = fixture.with("a.golf", text.replaceFirst("par 2", "par 2\n  |")).completed(label);
    }

    assertThat(text).contains("holes MyHole, MyHole2");
    assertThat(fixture.with("a.golf", text).project.snapshot(fixture.file).problems()).isEmpty();
  }
}
