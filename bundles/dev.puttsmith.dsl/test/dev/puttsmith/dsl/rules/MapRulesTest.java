package dev.puttsmith.dsl.rules;

import static dev.puttsmith.dsl.GolfTexts.holeWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.HoleLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MapRulesTest {
  private static final String GATE = "gate at (2, 1) length 1 amplitude 1.5 speed 1";

  @Test
  void anUnknownTileIsMarkedOnItsCell() {
    ProblemAssert mistake =
        ProblemAssert.in(holeWith(".H. ..x xS."))
            .is("unknown-tile", "x", "'x' is not a tile (here and in 1 more cell)")
            .isOn(new Cell(2, 1), new Cell(0, 2));

    assertThat(mistake.problem())
        .extracting(Problem::line, Problem::column, Problem::hole)
        .containsExactly(4, 7, Optional.of("A"));
    mistake.isFixedBy("x\n    x", ".\n    .");
  }

  @Test
  void anUnknownTileWhereTheTeeWasIsOneMistake() {
    ProblemAssert.in(holeWith(".H. .?."))
        .is("unknown-tile", "?", "'?' is not a tile")
        .isFixedBy("?", "S");
    ProblemAssert.in(holeWith(".H. .s."))
        .is("unknown-tile", "s", "'s' is not a tile; tee is written 'S'")
        .isFixedBy(".s.", ".S.");
    ProblemAssert.in(holeWith(".h. .S.")).isFixedBy(".h.", ".H.");
  }

  @Test
  void anUnknownGlyphThatMakesItsRowTooLongIsOneMistake() {
    ProblemAssert.in(holeWith(".H. .\u0007.. .S."))
        .is("unknown-tile", "\u0007", "'U+0007' is not a tile")
        .isFixedBy("\u0007", "");
  }

  @Test
  void aRaggedRowIsTheOneThatDiffersFromMost() {
    ProblemAssert.in(holeWith("H. ... .S."))
        .is("ragged-row", "H.", "Row 0 has 2 tiles but the others have 3")
        .isOn(new Cell(2, 0))
        .isFixedBy("H.", "H..");
    ProblemAssert.in(holeWith(".H. ...zz .S.")).isFixedBy("zz", "");
    ProblemAssert.in(holeWith(".H. ... .."))
        .is("ragged-row", "..", "Row 2 has 2 tiles but the others have 3");
  }

  @Test
  void aHoleNeedsATeeAndACup() {
    ProblemAssert.in(holeWith("H z ."))
        .is("no-tee", "map", "This map has no tee; mark one cell with 'S'")
        .isFixedBy(" .\n", " S\n");
    ProblemAssert.in(holeWith(". S"))
        .is("no-cup", "map", "This map has no cup; mark one cell with 'H'")
        .isFixedBy(" .\n", " H\n");
  }

  @Test
  void aSecondTeeOrCupIsMarked() {
    ProblemAssert.in(holeWith("H.. S.S"))
        .is("several-tees", "S", "This map has 2 tees ('S'); the first is at (0, 1)")
        .isOn(new Cell(2, 1))
        .isFixedBy("S.S", "S..");
    ProblemAssert.in(holeWith("H. .H"))
        .is("several-cups", "H", "This map has 2 cups ('H') and no 'S'; the first is at (0, 0)")
        .isFixedBy(".H", ".S");
  }

  @Test
  void portalsComeInPairs() {
    ProblemAssert.in(holeWith("Hq S."))
        .is("unpaired-portal", "q", "Portal 'q' has no partner; mark its other end with 'Q'")
        .isOn(new Cell(1, 0))
        .isFixedBy("Hq", "H.");
    ProblemAssert.in(holeWith("HP SP"))
        .is(
            "several-portals",
            "P",
            "This map has 2 portals ('P') and no 'p'; the first is at (1, 0)")
        .isFixedBy("SP", "Sp");
  }

  @Test
  void whatEditorsDoToRowsIsNamedOnce() {
    ProblemAssert.in(holeWith("H… … S…").replace(" …\n", " ….\n"))
        .is(
            "ellipsis",
            "…",
            "This '…' is one ellipsis character; an editor has put it in place of three dots")
        .isFixedBy("H…\n    ….\n    S…", "H...\n    ....\n    S...");
    ProblemAssert.in("hole A { map {\n. H\nS\u00A0.\n} }")
        .is(
            "spaced-tiles",
            " ",
            "This map has spaces between its tiles; write them side by side, with '_' for void")
        .isFixedBy(". H\nS\u00A0.", ".H\nS.");
    ProblemAssert.in("hole A { map {\nH.// a {far} cup\nS.\n} }")
        .is("glued-comment", "//", "A comment after a row needs a space first")
        .isFixedBy(".//", ". //");
  }

  @Test
  void rampsSideBySideIntoAWallAreOneWarning() {
    ProblemAssert.in(holeWith("H## .^^ S.."))
        .is("ramp-into-wall", "^", "The ramp at (1, 1) rises straight into a wall block")
        .isOn(new Cell(1, 1), new Cell(2, 1))
        .isFixedBy("^^", "vv");
    ProblemAssert.in(holeWith("H> S."))
        .is("ramp-into-wall", ">", "The ramp at (1, 0) rises straight into the rail");
  }

  @Test
  void aDeviceMustBeOnTheCourse() {
    ProblemAssert.in(holeWith("H.. ... S..", "gate at (7, 1) length 0.5 amplitude 0 speed 1"))
        .is(
            "device-off-map",
            "(7, 1)",
            "(7, 1) is off the map, whose columns run from 0 to 2 and rows from 0 to 2")
        .isFixedBy("7", "2");
    ProblemAssert.in(holeWith("H.... .._.. S....", GATE))
        .is("device-off-map", "(2, 1)", "(2, 1) is over the void")
        .isFixedBy("  " + GATE + "\n", "");
  }

  @Test
  void aGateWarnsOnceOfAllThatItSweepsThrough() {
    ProblemAssert.in(holeWith("H.... O~z.# S....", GATE))
        .is(
            "sweep-overlap",
            GATE,
            "This gate sweeps through the bumper at (0, 1) and the wall block at (4, 1)")
        .isOn(new Cell(0, 1), new Cell(4, 1))
        .isFixedBy(GATE, GATE + " allow sweep-overlap");
    ProblemAssert.in(holeWith("H.... ..... S....", GATE + " angle 90"))
        .is("sweep-overlap", GATE + " angle 90", "This gate sweeps through the rail");
    ProblemAssert.in(holeWith("H.... ..... S....", GATE, GATE))
        .is("sweep-overlap", GATE, "This gate sweeps through the path of another device");
  }

  @Test
  void touchingIsNotOverlapping() {
    ProblemAssert.noneIn(holeWith("H.... #...# S....", GATE.replace("1.5", "1")));
    ProblemAssert.noneIn(holeWith("H.... O...O S....", GATE.replace("1.5", "1.2")));
  }

  @Test
  void anAllowCoversItsDeviceOrElseItsHole() {
    String rows = "H.... #.... #.... S....";
    String second = GATE.replace("(2, 1)", "(2, 2)");

    assertThat(
            ProblemAssert.in(holeWith(rows, GATE + " allow sweep-overlap", second))
                .problem()
                .cells())
        .containsExactly(new Cell(0, 2));
    ProblemAssert.noneIn(holeWith(rows, GATE, second, "ALLOW Sweep-Overlap"));
  }

  @Test
  void onlyHoleNineOfTheArcadeCourseHasAWarningToSilence() throws IOException {
    List<String> messages = new ArrayList<>();
    for (Path file : Project.at(GolfTexts.HOME.resolve("examples/impossible/holes")).files()) {
      assertThat(Project.at(file).snapshot(file).problems()).isEmpty();
      GolfTexts.read(Files.readString(file).replace("allow sweep-overlap", ""))
          .problems()
          .forEach(
              problem -> messages.add(problem.hole().orElseThrow() + ": " + problem.message()));
    }

    assertThat(messages)
        .containsExactly(
            "PortalMaze: This gate sweeps through the bumper at (1, 5) and the portal at (5, 5)");
  }

  @Test
  void anOversizedHoleIsRefused() {
    String wide = ".".repeat(SizeLimits.MAP_SIDE - 1);
    ProblemAssert.noneIn(holeWith("H" + wide + " S" + wide));
    ProblemAssert.in(holeWith("xH" + wide))
        .is("too-large", "map", "This map is 501 by 1 tiles; the limit is 500 by 500");
    ProblemAssert.in(holeWith("H.... ..... S....", (GATE + "\n").repeat(HoleLimits.DEVICES + 1)))
        .is("too-large", "gate", "This hole has 2001 devices; the limit is 2000");
  }
}
