package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.PieceTemplates;
import dev.puttsmith.game.pieces.Stage;
import java.util.List;

/** The keywords of pieces, of runs, and of all that a player meets in a run. */
final class RunTerms {
  private static final String ABOUT = "  description \"«What players read.»\"\n";

  static final List<GlossaryTerm> OF_FILES =
      List.of(
          many(
              "piece «MyPiece» \"«My piece»\" {\n  role green\n  turns\n" + lane().indent(2) + "}",
              "A square of course, from which runs generate holes. It joins others wherever its green reaches a side."),
          many(
              "run «MyRun» \"«My run»\" {\n" + ABOUT + "  holes «3»\n  health «20»\n}",
              "A row of holes, generated from the pieces that this file sees and played on one store of health."),
          many(
              "golfer «MyGolfer» \"«My golfer»\" {\n" + ABOUT + "  «health 2»\n}",
              "A golfer that a player can choose before a run."),
          many(
              "club «MyClub» \"«My club»\" {\n" + ABOUT + "  «power 110%»\n}",
              "A club that a player can choose before a run."),
          many(
              "artifact «MyArtifact» \"«My artifact»\" {\n" + ABOUT + "  «cup 150%»\n}",
              "Something good that the wheel gives, and that changes later holes."),
          many(
              "consequence «MyConsequence» \"«My consequence»\" {\n" + ABOUT + "  «cup 80%»\n}",
              "Something bad that the wheel gives, and that changes later holes."),
          many(
              "encounter «MyEncounter» \"«My encounter»\" {\n" + ABOUT + "  game «breakout»\n}",
              "A fogged room to explore, and then a game against its boss."),
          many(
              "achievement «MyAchievement» \"«My achievement»\" {\n"
                  + ABOUT
                  + "  goal «wins» «1»\n}",
              "A mark of honour, earned once over all runs."));

  static final GlossaryTerm DESCRIPTION = once(ABOUT.strip(), "What players read about it.");

  static final List<GlossaryTerm> OF_PIECES =
      List.of(
          once(
              "role «green»",
              "Where it stands in a hole: start, which has the tee; green, if left out; or finish, which has the cup."),
          many("tags", "Words by which the stages of a run choose it, with commas between them."),
          GlossaryTerm.of(Piece.WEIGHT),
          once("turns", "It may be turned by quarters, with its devices."),
          once("mirrors", "It may be mirrored, with its devices."),
          many("clear («6», «6») to («9», «9»)", "No device is scattered on these cells."),
          once(
              lane(),
              "The piece's tiles, one row a line, in a square. Openings that no neighbour uses get rails."));

  static final List<GlossaryTerm> OF_RUNS =
      List.of(
          once("after", "It is locked until this other run is won."),
          once(
              "grid «3» by «3»",
              "The pieces of a hole: how many across, and how many from the tee to the cup."),
          once("by «3»", "How many rows of pieces lie from the tee to the cup."),
          many(
              "stage «1» to «3»",
              "What these holes are made of: the tags of their pieces, and how many devices are scattered."),
          once("to «3»", "The number of the stage's last hole."),
          once("tags", "A piece must have one of these to be in this stage."),
          GlossaryTerm.of(Stage.DEVICES),
          many("scatter", "The presets to scatter on the greens, with commas between them."),
          once(
              "blocking", "Devices that shut the way, such as windmills, may appear in its holes."),
          many("encounter", "Puts an encounter in the place of one hole."),
          once("at «3»", "The number of the hole, counted from 1."));

  static final GlossaryTerm UNLOCK =
      once("unlock «wins» «1»", "It is locked until this statistic reaches this value.");
  static final GlossaryTerm GAME =
      once("game «breakout»", "The game that follows the fogged room.");
  static final GlossaryTerm GOAL =
      once("goal «wins» «1»", "It is earned when this statistic reaches this value.");

  private RunTerms() {}

  private static String lane() {
    TileMap map = PieceTemplates.starter("Lane", PieceRole.GREEN, Piece.STANDARD_SIDE).body().map();
    return "map {\n" + map.toString().indent(2) + "}";
  }
}
