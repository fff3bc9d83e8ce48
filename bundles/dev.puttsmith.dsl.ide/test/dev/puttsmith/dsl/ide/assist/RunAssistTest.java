package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.RunSampleText;
import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import dev.puttsmith.game.DirectedGadgetDials;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunAssistTest {
  private AssistFixture fixture;

  @BeforeEach
  void open(@TempDir Path folder) {
    fixture = new AssistFixture(folder).with("all.golf", RunSampleText.TEXT);
  }

  private AssistFixture at(String marked) {
    return fixture.with("a.golf", "use \"all.golf\"\n" + marked.replace('¶', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          hole A {¶  fan at (1, 1) reach 2 |¶}        = angle strength width picture model
          hole A {¶  fan at (1, 1)¶  s|¶}             = solution
          hole A {¶  place |¶}                        = Kicker
          hole A {¶  place Kicker at (1, 1) k|¶}      = kick
          hole A {¶  portal P at (1, 1) to (2, 2) |¶} = exit radius speed level oneway
          hole A {¶  bank at (1, 1) |¶}               = to
          hole A {¶  theme |¶}                        = Dusk
          piece A {¶  role |¶}                        = start green finish
          piece A {¶  turns¶  t|¶}                    = tags
          piece A {¶  tags easy, |¶}                  = icy
          preset A {¶  |¶}                            = bumper pad fan wheel windmill pickup
          preset A {¶  fan¶  w|¶}                     = width
          preset A {¶  fan model "a"¶  s|¶}           = strength size
          tile A {¶  glyph "a"¶  |¶}                  = like colour oneway drowns returns picture model allow friction bounce push
          theme A {¶  colour s|¶}                     = sky sand
          theme A {¶  decoration flag d|¶}            = distance decoration
          run A {¶  after |¶}                         = First Second
          run A {¶  stage 1 to 2 |¶}                  = tags devices
          run A {¶  holes 3¶  h|¶}                    = health
          run A {¶  encounter |¶}                     = Bricks
          encounter A {¶  game breakout¶  brick|¶}    = brickRows brickColumns
          club A {¶  unlock wi|¶}                     = wins
          """)
  void whatFitsBestIsOfferedFirst(String marked, String expected) throws IOException {
    assertThat(at(marked).labels()).startsWith(expected.split(" "));
    assertThat(fixture.completions()).allMatch(completion -> !completion.documentation().isBlank());
  }

  @Test
  void artIsOfferedTheFilesOfItsType() throws IOException {
    fixture.with("a.png", "").with("b.glb", "").with("c.ogg", "");

    assertThat(at("tile A {¶  picture \"|\"¶}").labels()).containsExactly("a.png");
    assertThat(at("hole A {¶  fan at (1, 1) model |¶}").labels()).containsExactly("b.glb");
    assertThat(at("theme A {¶  sound sink |¶}").labels()).containsExactly("c.ogg");
  }

  @Test
  void aMapOffersExplainsAndLeadsToOwnTiles() throws IOException {
    assertThat(at("hole A {¶  map {¶    S|iH¶  }¶}").labels()).contains("i  Thin ice");
    assertThat(fixture.hover()).map(Hover::body).contains("Like sand, with friction 0.3.");
    assertThat(fixture.assistant.definition(fixture.file, fixture.caret))
        .map(link -> link.span().of(RunSampleText.TEXT))
        .contains("Ice");
  }

  @Test
  void aWordMeansWhatItDoesWhereItStands() throws IOException {
    assertThat(at("hole A { pad at (1, 1) an|gle 3 }").hover().orElseThrow().body())
        .startsWith(DirectedGadgetDials.ANGLE.description());
    assertThat(at("hole A { pad at (1, 1) gate an|gle 3 }").hover().orElseThrow().body())
        .startsWith("Turns the gate");
    assertThat(at("piece A { role st|art }").hover())
        .map(Hover::body)
        .contains("In the bottom row, with the tee.");
    assertThat(at("run A { stage 1 tags ic|y }").hover())
        .map(Hover::body)
        .contains("A tag of Lane.");
    assertThat(at("run A { scatter Ki|cker }").hover())
        .map(Hover::body)
        .contains("Kicker: bumper, with kick 1.5 and radius 0.3.\nIn all.golf.");
  }

  @Test
  void aPresetIsRenamedWhereverItIsPlacedOrScattered() throws IOException, RenameRefused {
    at("hole A { place Ki|cker at (1, 0) map { S.H } }");

    List<FileEdit> edits = fixture.assistant.rename(fixture.file, fixture.caret, "fan");

    assertThat(edits).extracting(edit -> edit.replacements().size()).containsExactly(1, 3);
    ProblemAssert.noneIn(fixture.applied(edits.get(1)));
  }

  @Test
  void aTagIsRenamedOnPiecesAndInStagesUnlessThatWouldMergeTwo() throws IOException, RenameRefused {
    at("run A { side 5 stage 1 tags ea|sy }");

    assertThat(fixture.assistant.definition(fixture.file, fixture.caret))
        .map(link -> link.span().of(RunSampleText.TEXT))
        .contains("Porch");
    assertThat(
            fixture.applied(fixture.assistant.rename(fixture.file, fixture.caret, "mild").get(1)))
        .isEqualTo(RunSampleText.TEXT.replace("easy", "mild"));
    assertThatThrownBy(() -> fixture.assistant.rename(fixture.file, fixture.caret, "icy"))
        .hasMessage("There is already a tag icy, in all.golf.");
  }

  @Test
  void theTemplatesHaveNoProblem() throws IOException {
    String text = "";
    for (String label :
        List.of(
            "tile",
            "preset",
            "theme",
            "piece",
            "piece",
            "golfer",
            "club",
            "artifact",
            "consequence",
            "encounter",
            "achievement",
            "run")) {
      text = fixture.with("a.golf", text + "|").completed(label) + "\n\n";
    }

    assertThat(GolfTexts.read(text).problems())
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains("no start piece");
  }
}
