package dev.puttsmith.dsl.syntax.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.Lexeme;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SyntaxErrorReporterTest {
  private static final String FILE =
      """
      course C {
        holes A, B
      }

      hole A "First" {
        par 2
        physics Felt
        map {
          .H.
          ...
          .S.
        }
        gate at (1, 1) length 1.5 amplitude 0.5 speed 1
        solution {
          shot angle 0 speed 3
        }
      }

      physics Felt extends real { stimp 10 }

      hole B {
        physics Felt
        map {
          HS
        }
      }
      """;

  private static ProblemAssert with(String right, String wrong) {
    assertThat(FILE).containsOnlyOnce(right);
    return ProblemAssert.in(FILE.replace(right, wrong));
  }

  @Test
  void anyMissingBraceIsOneMessageWhoseFixPutsItBack() {
    Matcher brace = Pattern.compile("\\s+}").matcher(FILE);
    while (brace.find()) {
      String text = FILE.substring(0, brace.start()) + FILE.substring(brace.end());

      Problem problem = ProblemAssert.in(text).problem();

      assertThat(problem.code()).as(text).isEqualTo("missing-brace");
      assertThat(problem.fixes().get(0).appliedTo(text)).isEqualTo(FILE);
    }
  }

  @Test
  void theBlockThatLacksItsBraceIsNamed() {
    with("HS\n  }", "HS").is("missing-brace", "{", "This map has no closing '}'");
    with("  }\n}\n\nphysics", "  }\n\nphysics")
        .is("missing-brace", "{", "This hole has no closing '}'");
  }

  @Test
  void losingAnyOneWordOrSignIsAtMostOneMistake() {
    for (Lexeme token :
        Lexeme.in(FILE).filter(each -> each.type() != GolfLexer.RULE_GLYPHS).toList()) {
      String text = FILE.substring(0, token.span().offset()) + FILE.substring(token.span().end());

      Snapshot snapshot = GolfTexts.read(text);

      assertThat(snapshot.problems()).as(text).hasSizeLessThanOrEqualTo(1);
      assertThat(snapshot.courses())
          .as(text)
          .allMatch(
              course ->
                  course.holes().size() == 2
                      || !course.errors().isEmpty()
                      || snapshot.problems().isEmpty());
    }
  }

  @Test
  void aMisspeltKeywordIsMended() {
    with("par 2", "parr 2")
        .is("syntax", "parr", "Unexpected 'parr' in this hole; did you mean 'par'?")
        .isFixedBy("parr", "par");
    with("amplitude", "amplitdue").isFixedBy("amplitdue", "amplitude");
    with("hole B", "hoel B").isFixedBy("hoel", "hole");
  }

  @Test
  void messagesSayWhatMayComeInstead() {
    with("par 2", "colour 2")
        .is(
            "syntax",
            "colour",
            "Unexpected 'colour' in this hole; expected par, hint, physics, tile, theme, map, gate,"
                + " bank, a device such as bumper, portal, place, area, pipe, platform, door,"
                + " switch, lane, slope, a feature such as tree, audience, goals, solution, allow or property");
    with("par 2", "par two").is("syntax", "two", "Expected a number after 'par', but found 'two'");
    with("par 2", "par").is("syntax", "par", "Expected a number after 'par'");
    with("par 2", "hint Go")
        .is("syntax", "Go", "Expected text in double quotes after 'hint', but found 'Go'");
    with("par 2", "par 1e999").is("syntax", "1e999", "This number is too large");
    with("hole B", "hole B Side")
        .is(
            "syntax",
            "Side",
            "Expected '{' after 'B', but found 'Side'; a name is one word of letters and digits,"
                + " and a title goes in double quotes");
    with("par 2", "bank at (0, 1) length 2")
        .is(
            "syntax",
            "length",
            "Expected 'to' and a position such as (3, 4) after ')', but found 'length'");
    with("par 2", "area sand at (0, 1) radius 2")
        .is(
            "syntax",
            "radius",
            "Expected 'to' and a position such as (3, 4) after ')', but found 'radius'; a round area has 'circle' before its 'at'");
    with("par 2", "area at (0, 1) to (1, 1) to (1, 2)")
        .is("syntax", "at", "Expected a name between 'area' and 'at'");
    with("A, B", "A B").isFixedBy("A B", "A, B");
    with("A, B", "A, B,").isFixedBy("B,", "B");
    with("10 }", "10 } }").is("syntax", "}", "This '}' closes nothing").isFixedBy("} }", "}");
  }

  @Test
  void anUnknownClauseIsNotTakenForADialOfTheDeviceBeforeIt() {
    for (String clause : List.of("music \"boss.ogg\"", "music Boss", "music")) {
      assertThat(with("par 2", "bumper at (0, 1)\n  " + clause).problem().message())
          .startsWith(
              "Unexpected 'music' in this hole, which has no such clause; expected par, hint,");
    }
  }

  @Test
  void anOpenQuoteOrCommentIsNamed() {
    with("\"First\"", "\"First")
        .is("syntax", "\"First {", "This text has no closing quote on its line")
        .isFixedBy("First", "First\"");
    with("par 2", "par 2 /* so far").is("syntax", "/*", "This comment has no closing */");
    ProblemAssert.in(FILE + "/* hole C {}").is("syntax", "/*", "This comment has no closing */");
  }

  @Test
  void aDecimalCommaIsNamed() {
    with("1.5", "1,5")
        .is("decimal-comma", "1,5", "Write decimals with a point, as in 1.5")
        .isFixedBy("1,5", "1.5");
    with("(1, 1)", "(0,9, 1)").isFixedBy("0,9", "0.9");
  }

  @Test
  void aMistakeInOneHoleLeavesTheOthersPlayableAndChecked() {
    Snapshot snapshot = GolfTexts.read(FILE.replace("par 2", "par ?"));
    assertThat(snapshot.hasSyntaxError()).isTrue();
    assertThat(snapshot.holes()).extracting(HoleSource::playable).containsExactly(false, true);

    assertThat(GolfTexts.codes(GolfTexts.read(FILE.replace("par 2", "par ?").replace("HS", "H."))))
        .containsExactly("syntax", "no-tee");
    assertThat(GolfTexts.codes(GolfTexts.read(FILE.replace("Felt\n", "\"Felt\"\n"))))
        .containsExactly("syntax", "syntax");
  }

  @Test
  void strayTextHidesNothingThatFollowsIt() {
    for (String stray : List.of("}", "junk", "# A remark", "hoel X { map { HS } }", "\"text\" 3")) {
      for (String before : List.of("course C", "hole A", "physics Felt extends", "hole B")) {
        String text = FILE.replace(before, stray + "\n" + before);

        assertThat(ProblemAssert.in(text).problem().span().offset())
            .as(text)
            .isEqualTo(FILE.indexOf(before));
        assertThat(GolfTexts.read(text).courses().get(0).holes())
            .as(text)
            .hasSize(2)
            .allMatch(HoleSource::playable);
        assertThat(GolfTexts.codes(GolfTexts.read(text.replace("HS\n", "H.\n"))))
            .as(text)
            .containsExactly("syntax", "no-tee");
        assertThat(GolfTexts.codes(GolfTexts.read(text.replace("B {", "B { par ?"))))
            .as(text)
            .containsExactly("syntax", "syntax");
      }
    }
  }

  @Test
  void aUseAfterAMistakeIsStillFollowed() {
    for (String mistake : List.of("junk", "player P { aim ? }")) {
      assertThat(GolfTexts.codes(GolfTexts.read(mistake + "\nuse \"gone.golf\"")))
          .containsExactly("syntax", "unreadable-use");
    }
  }

  @Test
  void aBlockThatClosesTooEarlyIsOneMistakeAndIsNotPlayed() {
    for (String clause :
        List.of("physics Felt\n  map {\n    .H.", "map {\n    .H.", "gate at", "solution")) {
      ProblemAssert mistake = with(clause, "}\n  " + clause);
      String keyword = clause.split(" ")[0];

      mistake.is(
          "syntax",
          keyword,
          "'" + keyword + "' belongs in a block, but the '}' before it has closed that");
      assertThat(GolfTexts.read(mistake.text()).holes())
          .extracting(HoleSource::playable)
          .containsExactly(false, true);
    }
  }

  @Test
  void aDeclarationInsideAnotherIsOneMistake() {
    with("holes A, B", "holes A, B\n  hole X {\n    map { HS }\n  }")
        .is(
            "syntax",
            "hole",
            "This hole stands inside a block; move it out, after the closing '}'");
    with("par 2", "physics Own { stimp 9 }")
        .is(
            "syntax",
            "physics",
            "This physics stands inside a block; move it out, after the closing '}'");
  }

  @Test
  void habitsFromElsewhereAreNamed() {
    String advice =
        " is not a unit; lengths take m, cm, mm, ft or in (3 ft 6 in), shares take %, and other numbers are bare";
    with("par 2", "tile 3 yd").is("syntax", "yd", "'yd'" + advice);
    with("angle 0", "angle 0°").is("syntax", "°", "'°'" + advice);
    with("par 2", "par 2;").is("syntax", ";", "A clause needs no ';' after it").isFixedBy(";", "");
  }

  @Test
  void aColumnCountsCharactersAsTheyAreSeen() {
    assertThat(with("par 2", "hint \"\uD83C\uDFCC\" par 0").problem().column()).isEqualTo(16);
  }

  @Test
  void aStatementThatStopsShortDoesNotSpoilTheNext() {
    for (String stump : List.of("format", "use", "player P { aim 1", "course C {")) {
      Snapshot snapshot = GolfTexts.read(stump + "\nhole A { map { SH } }");

      assertThat(snapshot.problems()).as(stump).hasSize(1);
      assertThat(snapshot.holes()).as(stump).singleElement().matches(HoleSource::playable);
    }
  }

  @Test
  void aMergeConflictOffersEitherSide() {
    String conflict =
        "<<<<<<< HEAD\n    .z.\n||||||| base\n    ...\n=======\n    .O.\n>>>>>>> other\n";
    ProblemAssert mistake =
        with("    ...\n", conflict)
            .is(
                "merge-conflict",
                "<<<<<<< HEAD",
                "A merge left two versions of these lines; keep one and remove the markers");

    assertThat(mistake.problem().line()).isEqualTo(10);
    assertThat(mistake.problem().fixes())
        .extracting(fix -> fix.appliedTo(mistake.text()))
        .containsExactly(FILE.replace("...", ".z."), FILE.replace("...", ".O."));
  }

  @Test
  void rowsOfRampsAreNoConflict() {
    assertThat(
            GolfTexts.codes(
                GolfTexts.read(
                    "hole A { allow ramp-into-wall map {\n<<<<<<<\nH.....S\n>>>>>>>\n} }")))
        .isEmpty();
  }

  @Test
  void aNewerFormatIsAllThatIsSaid() {
    ProblemAssert.in("// From the future.\nFORMAT 2\nlane L { ?? }")
        .is(
            "newer-format",
            "2",
            "This file is in format 2, but this Puttsmith reads format 1; open it with a newer"
                + " one");
  }

  @Test
  void aHugeTextIsRefused() {
    ProblemAssert.in("player P {}".repeat(SizeLimits.BLOCKS + 1))
        .is(
            "too-large",
            "p",
            "This file has more than 4000 blocks in braces; split it into several");
    ProblemAssert.in("(".repeat(SizeLimits.TOKENS + 1))
        .is(
            "too-large",
            "(",
            "This file has more than 200000 words, signs and rows; split it into several");
  }
}
