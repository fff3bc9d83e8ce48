package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.StrictExportSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The nodes of an export, in the real Godot. */
@Tag("full")
class GodotTest {
  private static final String PROJECT =
      """
      entity Coin { field worth number default 5 }
      hole Hazards_col "<Hazards>" {
        par 3
        map {
          ..H.p
          .....
          ~.z..
          ..z..
          ..S.P
          .....
        }
      }
      hole Works {
        par 3
        map {
          ...H...
          .......
          .......
          .......
          .......
          .......
          ...S...
        }
        gate at (3, 1) length 1 amplitude 1.6 speed 1.6 phase 0.8
        windmill at (3, 3) blades 1 period 25 blocked 0.5
        pinwheel at (1, 5) period 7
        place Coin Gold_noimp at (6, 5) { worth 7 }
      }
      hole Vault {
        par 2
        map {
          .H.
          ...
          ...
          ...
          .S.
        }
        door Bar at (-0.5, 1) to (2.5, 1)
        switch Key at (1, 3) opens Bar
        pickup at (1, 2)
      }
      hole Downhill { par 2 lane { straight length 2 drop 0.05  green radius 0.7 } }
      piece Tee { role start map {
          _.._
          _S._
          ____
          ____
      } }
      piece Cup { role finish map {
          ____
          ____
          _H._
          _.._
      } }
      piece Hall { role green turns map {
          _.._
          _.._
          _.._
          _.._
      } }
      course C { holes Hazards_col, Works, Vault, Downhill }
      run R { holes 1 side 4 }
      """;

  private static final Map<String, String> SEEN = new HashMap<>();
  private static Path folder;

  @BeforeAll
  static void exportImportAndPlay() {
    GodotProject project = new GodotProject("nodes");
    folder = project.folder();
    ProjectFolders.write(folder.resolve("a.golf"), PROJECT);
    project.terminal().run("puttsmith export a.golf --format godot --out 'any where'").fine();
    project.importWith("nodes.gd");
    project
        .run("godot --headless --fixed-fps 60 --script nodes.gd")
        .lines()
        .map(line -> line.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> SEEN.put(pair[0], pair[1]));
  }

  @Test
  void aHoleShowsAShotAsItGoesAndSignalsWhatHappens() {
    assertThat(SEEN.get("early")).isEqualTo("3.51 false 0");
    assertThat(SEEN.get("late"))
        .isEqualTo("true false switch pickup holed stopped:holed strokes:1");
  }

  @Test
  void theRuntimeGeneratesHolesAndRefusesDamage() {
    assertThat(SEEN.get("generated")).isEqualTo("true true");
    assertThat(SEEN.get("refused")).startsWith("true Line 1, column 2");
  }

  @Test
  void areasAreNamedByKindAndPlaceAndHaveAnInside() {
    assertThat(SEEN.get("areas"))
        .isEqualTo("cup-area portal-4-0-area portal-4-4-area sand-area water-area");
    assertThat(SEEN.get("inside")).isEqualTo("true");
  }

  @Test
  void eachSurfaceHasAMaterial() {
    assertThat(SEEN.get("materials").split(" ")).contains("turf", "sand", "rail");
  }

  @Test
  void anEntityIsANodeWithItsFields() {
    assertThat(SEEN.get("coin")).isEqualTo("7.0 (6.0, 0.0, 5.0) (208.0, 176.0) true");
  }

  @Test
  void aPieceIsOpenTowardsItsNeighbour() {
    assertThat(SEEN.get("piece")).isEqualTo("true walls-body");
  }

  @Test
  void theFlatMapHasTilesAndWallsAt32Pixels() {
    assertThat(SEEN.get("flat")).isEqualTo("30 (160, 16) true");
  }

  @Test
  void collidersLooksAndRulesKeepOnePeriodAndPhase() {
    for (int frame = 150; frame < 60 * 150; frame += 300) {
      String line = SEEN.get("at" + frame);
      double[] seen = Stream.of(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
      double time = seen[0];
      assertThat(time).isCloseTo(frame / 60.0, within(0.02));
      assertThat(seen[1]).as(line).isCloseTo(3 + 1.6 * Math.sin(1.6 * time + 0.8), within(0.005));
      assertThat(seen[2]).as(line).isCloseTo(seen[1], within(1e-4));
      assertThat(seen[3]).as(line).isCloseTo(seen[1], within(0.005));
      assertThat(seen[4])
          .as(line)
          .isCloseTo(Math.cos(2 * Math.PI * time / 25) > 0 ? 1 : 0, within(0.01));
      assertThat(seen[5]).as(line).isCloseTo(Math.sin(2 * Math.PI * time / 7), within(0.02));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "course, course",
    "data/scenes, scenes",
    "data/palette, palette",
    "data/pieces, pieces",
    "data/devices, devices",
    "data/runs, runs",
    "data/minigames, minigames",
    "data/achievements, achievements",
    "data/sprites, sprites",
    "holes/Downhill, flat",
    "pieces/Tee, flat"
  })
  void eachFileFitsItsSchema(String file, String schema) throws IOException {
    Path export = folder.resolve("any where");

    assertThat(
            StrictExportSchema.violationsIn(
                export.resolve(file + ".json"),
                export.resolve("schema/" + schema + ".schema.json")))
        .isEmpty();
  }
}
