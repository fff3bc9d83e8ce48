package dev.puttsmith.dsl.rules;

import static dev.puttsmith.dsl.Golf.holeWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Golf;
import dev.puttsmith.dsl.Mistake;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.game.Cell;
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
    Mistake mistake =
        Mistake.in(holeWith(".H. ..x xS."))
            .is("unknown-tile", "x", "'x' is not a tile (here and in 1 more cell)")
            .isOn(new Cell(2, 1), new Cell(0, 2));

    assertThat(mistake.problem())
        .extracting(Problem::line, Problem::column, Problem::hole)
        .containsExactly(4, 7, Optional.of("A"));
    mistake.isFixedBy("x\n    x", ".\n    .");
  }

  @Test
  void anUnknownTileWhereTheTeeWasIsOneMistake() {
    Mistake.in(holeWith(".H. .?."))
        .is("unknown-tile", "?", "'?' is not a tile")
        .isFixedBy("?", "S");
    Mistake.in(holeWith(".H. .s."))
        .is("unknown-tile", "s", "'s' is not a tile; tee is written 'S'")
        .isFixedBy(".s.", ".S.");
    Mistake.in(holeWith(".h. .S.")).isFixedBy(".h.", ".H.");
  }

  @Test
  void anUnknownGlyphThatMakesItsRowTooLongIsOneMistake() {
    Mistake.in(holeWith(".H. .\u0007.. .S."))
        .is("unknown-tile", "\u0007", "'U+0007' is not a tile")
        .isFixedBy("\u0007", "");
  }

  @Test
  void aRaggedRowIsTheOneThatDiffersFromMost() {
    Mistake.in(holeWith("H. ... .S."))
        .is("ragged-row", "H.", "Row 0 has 2 tiles but the others have 3")
        .isOn(new Cell(2, 0))
        .isFixedBy("H.", "H..");
    Mistake.in(holeWith(".H. ...zz .S.")).isFixedBy("zz", "");
    Mistake.in(holeWith(".H. ... .."))
        .is("ragged-row", "..", "Row 2 has 2 tiles but the others have 3");
  }

  @Test
  void aHoleNeedsATeeAndACup() {
    Mistake.in(holeWith("H z ."))
        .is("no-tee", "map", "This map has no tee; mark one cell with 'S'")
        .isFixedBy(" .\n", " S\n");
    Mistake.in(holeWith(". S"))
        .is("no-cup", "map", "This map has no cup; mark one cell with 'H'")
        .isFixedBy(" .\n", " H\n");
  }

  @Test
  void aSecondTeeOrCupIsMarked() {
    Mistake.in(holeWith("H.. S.S"))
        .is("several-tees", "S", "This map has 2 tees ('S'); the first is at (0, 1)")
        .isOn(new Cell(2, 1))
        .isFixedBy("S.S", "S..");
    Mistake.in(holeWith("H. .H"))
        .is("several-cups", "H", "This map has 2 cups ('H') and no 'S'; the first is at (0, 0)")
        .isFixedBy(".H", ".S");
  }

  @Test
  void portalsComeInPairs() {
    Mistake.in(holeWith("Hq S."))
        .is("unpaired-portal", "q", "Portal 'q' has no partner; mark its other end with 'Q'")
        .isOn(new Cell(1, 0))
        .isFixedBy("Hq", "H.");
    Mistake.in(holeWith("HP SP"))
        .is(
            "several-portals",
            "P",
            "This map has 2 portals ('P') and no 'p'; the first is at (1, 0)")
        .isFixedBy("SP", "Sp");
  }

  @Test
  void whatEditorsDoToRowsIsNamedOnce() {
    Mistake.in(holeWith("H… … S…").replace(" …\n", " ….\n"))
        .is(
            "ellipsis",
            "…",
            "This '…' is one ellipsis character; an editor has put it in place of three dots")
        .isFixedBy("H…\n    ….\n    S…", "H...\n    ....\n    S...");
    Mistake.in("hole A { map {\n. H\nS\u00A0.\n} }")
        .is(
            "spaced-tiles",
            " ",
            "This map has spaces between its tiles; write them side by side, with '_' for void")
        .isFixedBy(". H\nS\u00A0.", ".H\nS.");
    Mistake.in("hole A { map {\nH.// a {far} cup\nS.\n} }")
        .is("glued-comment", "//", "A comment after a row needs a space first")
        .isFixedBy(".//", ". //");
  }

  @Test
  void rampsSideBySideIntoAWallAreOneWarning() {
    Mistake.in(holeWith("H## .^^ S.."))
        .is("ramp-into-wall", "^", "The ramp at (1, 1) rises straight into a wall block")
        .isOn(new Cell(1, 1), new Cell(2, 1))
        .isFixedBy("^^", "vv");
    Mistake.in(holeWith("H> S."))
        .is("ramp-into-wall", ">", "The ramp at (1, 0) rises straight into the rail");
  }

  @Test
  void aDeviceMustBeOnTheCourse() {
    Mistake.in(holeWith("H.. ... S..", "gate at (7, 1) length 0.5 amplitude 0 speed 1"))
        .is(
            "device-off-map",
            "(7, 1)",
            "(7, 1) is off the map, whose columns run from 0 to 2 and rows from 0 to 2")
        .isFixedBy("7", "2");
    Mistake.in(holeWith("H.... .._.. S....", GATE))
        .is("device-off-map", "(2, 1)", "(2, 1) is over the void")
        .isFixedBy("  " + GATE + "\n", "");
  }

  @Test
  void aGateWarnsOnceOfAllThatItSweepsThrough() {
    Mistake.in(holeWith("H.... O~z.# S....", GATE))
        .is(
            "sweep-overlap",
            GATE,
            "This gate sweeps through the bumper at (0, 1) and the wall block at (4, 1)")
        .isOn(new Cell(0, 1), new Cell(4, 1))
        .isFixedBy(GATE, GATE + " allow sweep-overlap");
    Mistake.in(holeWith("H.... ..... S....", GATE + " angle 90"))
        .is("sweep-overlap", GATE + " angle 90", "This gate sweeps through the rail");
    Mistake.in(holeWith("H.... ..... S....", GATE, GATE))
        .is("sweep-overlap", GATE, "This gate sweeps through the path of another device");
  }

  @Test
  void touchingIsNotOverlapping() {
    Mistake.noneIn(holeWith("H.... #...# S....", GATE.replace("1.5", "1")));
    Mistake.noneIn(holeWith("H.... O...O S....", GATE.replace("1.5", "1.2")));
  }

  @Test
  void anAllowCoversItsDeviceOrElseItsHole() {
    String rows = "H.... #.... #.... S....";
    String second = GATE.replace("(2, 1)", "(2, 2)");

    assertThat(Mistake.in(holeWith(rows, GATE + " allow sweep-overlap", second)).problem().cells())
        .containsExactly(new Cell(0, 2));
    Mistake.noneIn(holeWith(rows, GATE, second, "ALLOW Sweep-Overlap"));
  }

  @Test
  void onlyHoleNineOfTheArcadeCourseHasAWarningToSilence() throws IOException {
    List<String> messages = new ArrayList<>();
    for (Path file : Project.at(Golf.HOME.resolve("examples/impossible/holes")).files()) {
      assertThat(Project.at(file).snapshot(file).problems()).isEmpty();
      Golf.read(Files.readString(file).replace("allow sweep-overlap", ""))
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
    String wide = ".".repeat(Limits.MAP_SIDE - 1);
    Mistake.noneIn(holeWith("H" + wide + " S" + wide));
    Mistake.in(holeWith("xH" + wide))
        .is("too-large", "map", "This map is 501 by 1 tiles; the limit is 500 by 500");
    Mistake.in(holeWith("H.... ..... S....", (GATE + "\n").repeat(Limits.DEVICES + 1)))
        .is("too-large", "gate", "This hole has 201 devices; the limit is 200");
  }
}
