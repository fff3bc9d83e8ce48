package dev.puttsmith.dsl;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** The small projects that a designer can start from. Each passes every check. */
public enum ProjectStarter {
  ARCADE("Arcade course", "Two holes of tiles to paint, and surfaces such as ice"),
  ROGUELIKE("Roguelike", "A run whose holes are generated from four pieces"),
  REAL("Real course", "Two lanes in metres on a plot, with real physics");

  private static final String COURSE =
      """
      format 1
      use "holes"

      course %s %s {
        holes Opener, Corner
      }
      """;

  private static final String OPENER =
      """
      // One line is one row of tiles:
      //   . green   S tee    H cup      # wall block   _ void
      //   ~ water   z sand   O bumper   ^ v < > ramps  P p and Q q portals
      hole Opener "Opener" {
        par 2
        hint "Drag back from the ball and let go."
        map {
          .....
          ..H..
          .....
          z...z
          .....
          .....
          ..S..
          .....
        }
      }
      """;

  private static final String CORNER =
      """
      // This hole declares no par, so the suggested one is used.
      hole Corner "Round the Corner" {
        hint "Bank off the far rail."
        map {
          .......
          .H.....
          .......
          ___~...
          ____...
          ____...
          ____.S.
          ____...
        }
      }
      """;

  private static final String TILES =
      """
      // Surfaces of your own. The palette offers them in each file that uses this one.
      tile Ice { glyph "i" friction 0.3 colour "#bfe6f5" }
      tile Conveyor { glyph "=" push 3 angle 0 colour "#8d96a3" }
      tile Swamp { glyph "%" like sand drowns colour "#6b7a3a" }
      tile Sticky "Sticky wall" { glyph "*" like block bounce 0 grip 100% colour "#d96aa7" }
      tile OneWay "One-way wall" { glyph "!" like block oneway angle 0 colour "#58a6d6" }
      tile Brick { glyph "&" like block hits 2 colour "#b5523b" }
      """;

  private static final String USE_TILES = "use \"../tiles.golf\"\n\n";

  private static final String RUN =
      """
      format 1
      use "pieces.golf"

      // A run makes each of its holes from the pieces. The Seeds part shows them.
      run %s %s {
        description "Five holes on one store of health."
        holes 5
        health 15
        side 7
        grid 2 by 3
        stage 1 to 5 devices 1
        scatter Heart
      }

      preset Heart { pickup }
      golfer Rookie { description "Has all to learn." }
      club Putter { description "Straight and true." }
      artifact Funnel { description "The cup is wider." cup 150%% }
      consequence Mud { description "The ball is slower." friction 135%% lasts 2 }
      """;

  private static final String PIECES =
      """
      // Each is 7 tiles square, and open at the middle three of a side, so that all fit together.

      piece Porch {
        role start
        map {
          __...__
          __...__
          _F...7_
          _....._
          _..S.._
          _L...J_
          _______
        }
      }

      piece Yard {
        turns
        map {
          __...__
          _F...7_
          _....._
          _....._
          _....._
          _L...J_
          __...__
        }
      }

      piece Elbow {
        turns
        map {
          _______
          _F...__
          _......
          _......
          _......
          _z...J_
          __...__
        }
      }

      piece Pocket {
        role finish
        map {
          _______
          _F...7_
          _..H.._
          _....._
          _z...z_
          __...__
          __...__
        }
      }
      """;

  private static final String SITE =
      """
      format 1
      use "holes"

      // All is in metres. The Site part shows the plot, and exports draw it for a builder.
      course %s %s {
        physics real
        holes Straight, Bend
        standards {
          minLaneWidth 0.9
        }
        site width 9 depth 7 {
          place Straight at (1.5, 6)
          place Bend at (4.5, 6)
          tree cherry at (7.8, 5.8)
        }
      }
      """;

  private static final String STRAIGHT =
      """
      hole Straight {
        lane width 1.2 {
          straight length 3
          green radius 0.8
        }
      }
      """;

  private final String label;
  private final String description;

  ProjectStarter(String label, String description) {
    this.label = label;
    this.description = description;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  /**
   * Writes it into a folder that is new or has no .golf file.
   *
   * @return the file to open first
   */
  public Path write(Path folder, String title) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new FileAlreadyExistsException(folder.toString(), null, "is a file, not a folder");
    }
    if (Files.exists(folder) && !Project.at(folder).files().isEmpty()) {
      throw new FileAlreadyExistsException(folder.toString(), null, "already holds .golf files");
    }
    List<Map.Entry<String, String>> files =
        filesOf(StarterText.nameFor(title), LiteralSyntax.quoted(title));
    for (Map.Entry<String, String> file : files) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW);
    }
    return folder.resolve(files.get(0).getKey());
  }

  private List<Map.Entry<String, String>> filesOf(String name, String title) {
    return switch (this) {
      case ARCADE ->
          List.of(
              Map.entry("holes/01-opener.golf", USE_TILES + OPENER),
              Map.entry("holes/02-corner.golf", USE_TILES + CORNER),
              Map.entry("tiles.golf", TILES),
              Map.entry("course.golf", COURSE.formatted(name, title)));
      case ROGUELIKE ->
          List.of(
              Map.entry("pieces.golf", "use \"tiles.golf\"\n\n" + PIECES),
              Map.entry("tiles.golf", TILES),
              Map.entry("run.golf", RUN.formatted(name, title)));
      case REAL ->
          List.of(
              Map.entry("holes/01-straight.golf", STRAIGHT),
              Map.entry("holes/02-bend.golf", StarterText.lane("Bend", "")),
              Map.entry("course.golf", SITE.formatted(name, title)));
    };
  }
}
