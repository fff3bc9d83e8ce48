package dev.puttsmith.dsl.ide.assist;

import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.many;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.number;
import static dev.puttsmith.dsl.ide.assist.GlossaryTerm.once;
import static dev.puttsmith.dsl.syntax.LiteralSyntax.rounded;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every keyword, by the block that it may stand in. A test checks it against the grammar. */
final class KeywordGlossary {
  private static final String MAP =
      """
      map {
        .....
        ..H..
        .....
        .....
        .....
        ..S..
        .....
      }
      """;

  private static final List<GlossaryTerm> OF_FILES =
      List.of(
          many(
              "hole «MyHole» \"«My hole»\" {\n  par «2»\n" + MAP.indent(2) + "}",
              "One hole: a name, a title for players if you like, and its clauses in any order."),
          many(
              "course «MyCourse» \"«My course»\" {\n  holes «MyHole»\n}",
              "Holes in the order of play. It may also set the physics and the tile size of those that state none."),
          many(
              "physics «MyPhysics» extends «toy» {\n  «friction 2.2»\n}",
              "A profile of physics: another profile with some of its constants changed."),
          many(
              "player «MyPlayer» {\n  aim «2»\n  speed «8»%\n  timing «0.12»\n}",
              "A simulated player for the full par check, described by the size of their errors."),
          many(
              "use \"«»\"",
              "Makes the names in another file or folder visible here, with the names that those can see."),
          once(
              "format 1",
              "The version of the language that this file is written in. It may be left out."),
          many("extends «toy»", "The profile that this one starts from; toy if left out."));

  private static final GlossaryTerm ALLOW =
      many(
          "allow",
          "Silences a warning by its code: for a device when it follows one on its line, and otherwise for the whole block.");

  private static final List<GlossaryTerm> OF_CONDITIONS =
      List.of(
          once(
              "physics «real»",
              "Chooses a profile of physics: toy, which maps have if left out; real, which lanes have; or one that a file defines."),
          number(
              NumberField.TILE,
              "1",
              "The side of a tile in metres, under real physics; 1 m if left out."),
          ThemeTerms.CHOICE,
          ALLOW);

  private static final List<GlossaryTerm> OF_HOLES =
      List.of(
          number(
              NumberField.PAR,
              "3",
              "The strokes that a regular player should need. If left out, the suggested par is used."),
          once("hint \"«Advice for the player.»\"", "Advice that the player sees on this hole."),
          once(
              MAP,
              "The hole's tiles, one row a line, with one tee S and one cup H. Rails surround the map and line every void."),
          once(
              "solution {\n  shot angle «0» power «0.5»\n}",
              "Your own route to the cup. Every par check replays it, and warns when an edit has broken it."));

  private static final List<GlossaryTerm> OF_GATES =
      List.of(
          many(
              "gate at («2», «3») length «1.3» amplitude «1» speed «1.6»",
              "A bar that slides to and fro along its own length. Its centre is at x + amplitude × sin(speed × t + phase)."),
          once(
              "at («2», «3»)",
              "The device's centre as (column, row), counted from zero, with whole numbers at the centres of tiles."),
          number(
              NumberField.LENGTH,
              "1.3",
              "The length of the gate's bar, in tiles unless it has a unit."),
          number(
              NumberField.AMPLITUDE,
              "1",
              "How far the gate slides to each side, in tiles unless it has a unit."),
          number(
              NumberField.GATE_SPEED,
              "1.6",
              "How fast the gate swings, in radians a second: 6.28 is there and back in one second."),
          number(
              NumberField.PHASE,
              "0.8",
              "Where in its swing the gate starts, in radians; 0 if left out."),
          number(
              NumberField.ANGLE,
              "90",
              "Turns the gate clockwise, in degrees: at 0 it slides across the map, at 90 up and down."));

  private static final List<GlossaryTerm> OF_COURSES =
      List.of(many("holes", "The course's holes in the order of play, with commas between them."));

  private static final List<GlossaryTerm> OF_SOLUTIONS =
      List.of(
          many(
              "shot angle «0» power «0.5»",
              "One shot of the solution, played from wherever the ball lies."),
          number(NumberField.ANGLE, "0", "The aim, in degrees clockwise from straight up the map."),
          number(
              NumberField.SHOT_SPEED,
              "4",
              "The ball's speed, in tiles or metres a second. Give this or power."),
          number(
              NumberField.POWER,
              "0.5",
              "The shot's strength, from the profile's least speed to its greatest. Give this or speed."),
          number(
              NumberField.TIME,
              "0",
              "The clock of the moving parts at the stroke, in seconds; 0 if left out."));

  private static final List<GlossaryTerm> OF_PLAYERS =
      List.of(
          number(
              NumberField.AIM,
              "2",
              "The player's error in aim: its standard deviation in degrees."),
          number(
              NumberField.SPEED_ERROR,
              "8%",
              "The player's error in speed: its standard deviation as a share of the speed."),
          number(
              NumberField.TIMING,
              "0.12",
              "The player's error in timing: its standard deviation in seconds."));

  private static final List<GlossaryTerm> OF_PHYSICS =
      Stream.concat(
              Stream.of(PhysicsConstant.values()).map(KeywordGlossary::termOf),
              Stream.of(
                  number(
                      NumberField.STIMP,
                      "10",
                      "Sets friction by the Stimpmeter: the feet that a ball rolls from 1.83 m/s.")))
          .toList();

  private static final List<GlossaryTerm> UNITS =
      List.of(
          many("m", "Metres."),
          many("cm", "Centimetres."),
          many("mm", "Millimetres."),
          many("%", "Hundredths."));

  private KeywordGlossary() {}

  /** The terms of a block, by its keyword, in the order in which they are offered. */
  static List<GlossaryTerm> of(String block) {
    List<List<GlossaryTerm>> own =
        switch (block) {
          case "hole" ->
              List.of(
                  OF_HOLES,
                  LaneTerms.OF_HOLES,
                  OF_GATES,
                  DeviceTerms.OF_MAPS,
                  ThemeTerms.ART,
                  OF_CONDITIONS,
                  SiteTerms.FEATURES);
          case "course" -> List.of(OF_COURSES, OF_CONDITIONS, SiteTerms.OF_COURSES);
          case "lane" -> List.of(LaneTerms.SECTIONS);
          case "site" -> List.of(SiteTerms.OF_SITES, SiteTerms.FEATURES);
          case "standards" -> List.of();
          case "piece" ->
              List.of(
                  RunTerms.OF_PIECES,
                  OF_GATES,
                  DeviceTerms.OF_MAPS,
                  ThemeTerms.ART,
                  List.of(ALLOW));
          case "tile" -> List.of(DeviceTerms.OF_TILES, ThemeTerms.ART, List.of(ALLOW));
          case "preset" -> List.of(DeviceTerms.OF_PRESETS, ThemeTerms.ART, List.of(ALLOW));
          case "theme" -> List.of(ThemeTerms.OF_THEMES, ThemeTerms.ART, List.of(ALLOW));
          case "run" -> List.of(List.of(RunTerms.DESCRIPTION), RunTerms.OF_RUNS, OF_CONDITIONS);
          case "golfer", "club" -> List.of(List.of(RunTerms.DESCRIPTION, RunTerms.UNLOCK));
          case "artifact", "consequence" ->
              List.of(List.of(RunTerms.DESCRIPTION), ThemeTerms.ART, List.of(ALLOW));
          case "encounter" -> List.of(List.of(RunTerms.DESCRIPTION, RunTerms.GAME));
          case "achievement" -> List.of(List.of(RunTerms.DESCRIPTION, RunTerms.GOAL));
          case "solution" -> List.of(OF_SOLUTIONS);
          case "player" -> List.of(OF_PLAYERS);
          case "physics" -> List.of(OF_PHYSICS);
          default ->
              List.of(
                  OF_FILES,
                  DeviceTerms.OF_FILES,
                  List.of(ThemeTerms.DECLARATION),
                  RunTerms.OF_FILES);
        };
    return Stream.concat(own.stream().flatMap(List::stream), UNITS.stream()).toList();
  }

  static List<GlossaryTerm> constants() {
    return OF_PHYSICS;
  }

  static Optional<GlossaryTerm> find(String block, String word) {
    return find(of(block), word);
  }

  /** What a word means at one place, where it may also be a dial. */
  static Optional<GlossaryTerm> find(CaretContext caretContext, GolfResource file, String word) {
    return find(
            DialTerms.at(caretContext, file).stream()
                .map(dial -> DialTerms.termOf(dial, caretContext))
                .toList(),
            word)
        .or(() -> find(caretContext.block(), word));
  }

  private static Optional<GlossaryTerm> find(List<GlossaryTerm> terms, String word) {
    return terms.stream().filter(term -> term.word().equalsIgnoreCase(word)).findFirst();
  }

  private static GlossaryTerm termOf(PhysicsConstant constant) {
    String toy = rounded(PhysicsProfile.TOY.get(constant));
    String unit =
        switch (constant.kind()) {
          case LENGTH -> ", in tiles under toy and metres under real";
          case SPEED -> ", in tiles or metres a second";
          case ACCELERATION -> ", in tiles or metres a second squared";
          case SECONDS -> "; in seconds";
          case RATIO -> "";
        };
    return number(
        NumberField.of(constant),
        toy,
        "%s%s.\nToy has %s and real has %s."
            .formatted(
                constant.description(), unit, toy, rounded(PhysicsProfile.REAL.get(constant))));
  }
}
