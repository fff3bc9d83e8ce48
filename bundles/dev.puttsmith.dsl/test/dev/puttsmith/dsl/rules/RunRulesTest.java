package dev.puttsmith.dsl.rules;

import static dev.puttsmith.dsl.RunSampleText.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RunSampleText;
import dev.puttsmith.game.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunRulesTest {
  @Test
  void dialsAreKnownGivenOnceAndInRange() {
    with("kick 1.5", "kikc 1.5")
        .is("unknown-dial", "kikc", "This bumper has no dial 'kikc'; did you mean 'kick'?")
        .isFixedBy("kikc", "kick");
    with("exit 90", "kick 3")
        .is(
            "unknown-dial",
            "kick",
            "This portal has no dial 'kick'; it has exit, radius, speed and level")
        .isFixedBy(" kick 3", "");
    with("cup 0.8", "cup 0.8 cup 1")
        .is("duplicate-clause", "cup", "'cup' is already given")
        .isFixedBy("8 cup 1", "8");
    with("odds 70%", "odds 70")
        .is("out-of-range", "70", "'odds' must be from 0 to 1, not 70")
        .isFixedBy("odds 70", "odds 70%");
    with("2 by 3", "2 by 3.5")
        .is("out-of-range", "3.5", "'by' must be a whole number from 1 to 9, not 3.5");
  }

  @Test
  void wordsComeFromTheirLists() {
    with("role start", "role stat")
        .is("unknown-word", "stat", "'stat' is no role; did you mean 'start'?")
        .isFixedBy("role stat", "role start");
    with("game breakout", "game chess")
        .is("unknown-word", "chess", "'chess' is no game; choose breakout, pong or boss")
        .isFixedBy("chess", "breakout");
  }

  @Test
  void aBlockHasTheClauseThatItNeeds() {
    with("game breakout ", "")
        .is("missing-clause", "Bricks", "This encounter has no game")
        .isFixedBy("odds", "game breakout odds");
    with("bumper ", "")
        .is("missing-clause", "Kicker", "This preset has no kind of device")
        .isFixedBy("radius", "bumper radius");
    ProblemAssert.noneIn("tile Mud { like sand }");
  }

  @Test
  void aThemeColoursEachPartOnceAndInHexadecimal() {
    with("\"#347\"", "\"347\"")
        .is(
            "bad-colour",
            "\"347\"",
            "'347' is no colour; write # and six hexadecimal digits, as in \"#4fc45f\"")
        .isFixedBy("347", "#347");
    with("subtitle \"Late\"", "colour SKY \"#000\"")
        .is("duplicate-clause", "colour", "This theme already has a 'colour sky'");
    with("subtitle \"Late\"", "sound sink \"gone.ogg\"")
        .is(
            "missing-file",
            "\"gone.ogg\"",
            "There is no file 'gone.ogg', so the built-in sound is used")
        .isFixedBy("\n  sound sink \"gone.ogg\"", "");
  }

  @Test
  void aFileOfAnotherTypeWarns(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("a.golf"), "artifact A { picture \"a.golf\" }");

    assertThat(Project.at(file).snapshot(file).problems())
        .extracting(Problem::message)
        .containsExactly("'a.golf' is no picture; that takes a .png, .jpg or .jpeg file");
  }

  @Test
  void aGlyphIsOneFreeCharacter() {
    ProblemAssert.in("tile Mud { glyph \"mu\" }")
        .is("bad-glyph", "\"mu\"", "A glyph is one character, not 'mu'")
        .isFixedBy("\"mu\"", "\"m\"");
    ProblemAssert.in("tile Mud { glyph \"}\" }")
        .is("bad-glyph", "\"}\"", "'}' cannot stand in a row of a map; choose another glyph");
    ProblemAssert.in("tile Mud { glyph \"S\" }")
        .is("glyph-clash", "\"S\"", "'S' is the glyph of the built-in tee, which every map needs");
    ProblemAssert.in("tile Mud { glyph \"z\" }")
        .is(
            "hidden-tile",
            "\"z\"",
            "'z' is the glyph of the built-in sand, which maps that see this tile can no longer"
                + " use");
    with("club Putter { description \"Plain.\" }", "tile Ink { glyph \"i\" }")
        .is("glyph-clash", "\"i\"", "'i' is already the glyph of 'Ice'");
    ProblemAssert.noneIn("tile Snow { glyph \"😀\" }\n" + GolfTexts.holeWith("S😀H ..."));
  }

  @Test
  void twoFilesMayShareAGlyphUntilAMapUsesIt(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.golf"), "tile Ice { glyph \"i\" }");
    Files.writeString(folder.resolve("b.golf"), "tile Ink { glyph \"i\" }");
    Path file =
        Files.writeString(
            folder.resolve("c.golf"), "use \".\"\nhole A { map { S.H } }\nhole B { map { SiH } }");

    assertThat(Project.at(folder).snapshot(file).problems())
        .extracting(Problem::message)
        .containsExactly(
            "Both a.golf and b.golf have a tile with the glyph 'i'; change one of them");
  }

  @Test
  void aPieceFitsItsRoleAndItsRuns() {
    with("  role finish\n", "")
        .is(
            "piece-role",
            "H",
            "Piece Pocket has a cup but is no finish; remove it, or change the role")
        .isFixedBy("Pocket {", "Pocket {\n  role finish");
    with("to (3, 1)\n  map", "to (3, 7)\n  map")
        .is(
            "out-of-range",
            "(3, 7)",
            "(3, 7) is off the map, whose columns run from 0 to 4 and rows from 0 to 4")
        .isFixedBy("(3, 7)", "(3, 4)");
    with("club Putter { description \"Plain.\" }", "hole Lane { map { SH } }")
        .is("duplicate-name", "Lane", "There is already a piece called 'Lane', on line 22");
  }

  @Test
  void aSmallPieceIsGrown() {
    for (String rows : List.of("...\n...\n...", "...\n...")) {
      String text = RunSampleText.TEXT + "piece Small { map {\n" + rows + "\n} }";
      Problem problem = ProblemAssert.in(text).problem();

      assertThat(problem.code()).isIn("piece-size", "piece-not-square");
      assertThat(
              GolfTexts.read(problem.fixes().get(0).appliedTo(text))
                  .pieces()
                  .get(3)
                  .hole()
                  .map()
                  .rows())
          .hasSize(5)
          .allMatch(row -> row.length() == 5);
    }
  }

  @Test
  void openingsLeadOnAndHavePartners() {
    assertThat(
            with("_.S._\n    _..._", "_###_\n    _.S._")
                .isOn(new Cell(1, 0), new Cell(2, 0), new Cell(3, 0))
                .problem()
                .code())
        .isEqualTo("uncrossable-piece");

    ProblemAssert unmatched = with("_.H._", "_.H..").isOn(new Cell(4, 2));
    assertThat(unmatched.problem().code()).isEqualTo("unmatched-opening");
    unmatched.isFixedBy("_.H..", "_.H._");
  }

  @Test
  void aRunSaysWhichSideLacksAPartner() {
    Problem problem = with("role finish\n  tags easy", "role finish").problem();

    assertThat(problem.code()).isEqualTo("no-hole");
    assertThat(problem.message())
        .contains("Hole 1", "top side of Lane", "finish piece", "tagged easy");
  }

  @Test
  void aRunThatSeesNoPieceIsOfferedThoseOfItsProject(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("all.golf"), RunSampleText.TEXT);
    Path file = Files.writeString(folder.resolve("run.golf"), "run R { side 5 }");

    assertThat(
            Project.at(folder)
                .snapshot(file)
                .problems()
                .get(0)
                .fixes()
                .get(0)
                .appliedTo("run R { side 5 }"))
        .isEqualTo("use \"all.golf\"\n\nrun R { side 5 }");
  }

  @Test
  void stagesAndEncountersLieWithinTheirRun() {
    with("Bricks at 3", "Bricks at 4")
        .is("out-of-range", "4", "There is no hole 4; this run has 3 holes")
        .isFixedBy("at 4", "at 3");
    with("1 to 2", "2 to 1")
        .is("out-of-range", "1", "This stage ends before it starts")
        .isFixedBy("2 to 1", "1 to 2");
    with("blocking", "stage 2 to 3")
        .is(
            "stage-overlap",
            "stage",
            "Hole 2 is in an earlier stage too, and only that one counts");
    with("blocking", "encounter Bricks at 3")
        .is("duplicate-clause", "3", "Hole 3 already has an encounter");
    with("easy devices", "easy, iyc devices")
        .is("unknown-tag", "iyc", "No piece has the tag 'iyc'; did you mean 'icy'?")
        .isFixedBy("iyc", "icy");
  }

  @Test
  void runsDoNotWaitForEachOther() {
    with("blocking", "after Second")
        .is(
            "after-cycle",
            "Second",
            "'First' comes after itself, through 'Second', so it is never unlocked")
        .isFixedBy("\n  after Second", "");
  }

  @Test
  void aBlockingPresetNeedsABlockingRun() {
    with("First side 5 }", "First side 5 scatter Mill }\npreset Mill { windmill }")
        .is(
            "never-scattered",
            "Mill",
            "'Mill' can shut the way, so only a run that says 'blocking' scatters it")
        .isFixedBy("Mill }", "Mill blocking }");
  }

  @Test
  void aSlipInTheSyntaxIsOneMessage() {
    with("like sand colour", "like sand color")
        .is("syntax", "color", "Unexpected 'color' in this tile; did you mean 'colour'?")
        .isFixedBy("color", "colour");
    with("oneway", "onway").isFixedBy("onway", "oneway");
    with("bank at", "bnak at").isFixedBy("bnak", "bank");
    with("easy, icy", "easy icy").isFixedBy("easy icy", "easy, icy");
    with("Bricks at 3", "Bricks 3")
        .is("syntax", "3", "Expected 'at' and the number of a hole after 'Bricks', but found '3'");
    with("kick 1.5", "kick").is("syntax", "}", "Expected a number after 'kick', but found '}'");
    with("portal North", "portal").is("syntax", "at", "Expected a name between 'portal' and 'at'");
    with("cup 0.8", "0.8")
        .is(
            "syntax",
            "0.8",
            "Unexpected '0.8' in this consequence; expected description, allow, property, picture,"
                + " model or a dial");
    with("health 12", "health").is("syntax", "health", "Expected a number after 'health'");
    with("angle 10", "angle 10 deg")
        .is(
            "syntax",
            "deg",
            "'deg' is not a unit; lengths take m, cm, mm, ft or in (3 ft 6 in), shares take %, and other numbers are"
                + " bare");
  }

  @Test
  void aTileThatCannotBeReadIsNotEchoedByItsMapsButStillSpoilsThem() {
    ProblemAssert mistake = with("glyph \"i\"", "glyph i");

    assertThat(GolfTexts.read(mistake.text()).pieces())
        .extracting(piece -> piece.errors().size())
        .containsExactly(0, 1, 0);
  }

  @Test
  void anyMissingBraceIsOneMessageWhoseFixPutsItBack() {
    Matcher brace = Pattern.compile("\\s+}").matcher(RunSampleText.TEXT);
    while (brace.find()) {
      String text =
          RunSampleText.TEXT.substring(0, brace.start())
              + RunSampleText.TEXT.substring(brace.end());

      assertThat(ProblemAssert.in(text).problem().fixes().get(0).appliedTo(text))
          .isEqualTo(RunSampleText.TEXT);
    }
  }
}
