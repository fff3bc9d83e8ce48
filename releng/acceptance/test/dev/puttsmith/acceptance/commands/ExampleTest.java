package dev.puttsmith.acceptance.commands;

import static dev.puttsmith.acceptance.Terminal.objects;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.StrictExportSchema;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on the ten holes of Mini Golf Impossible. */
class ExampleTest {
  @TempDir static Path folder;
  private static Terminal terminal;
  private static JsonObject export;

  @BeforeAll
  static void exportTheExample() {
    ProjectFolders.copyExample("impossible", folder.resolve("impossible"));
    terminal = Terminal.in(folder);
    terminal.run("puttsmith export impossible --format json --out game").fine();
    export = terminal.run("cat game/course.json").json();
  }

  @Test
  void itHasTheTenHolesWithParTwentyEight() {
    assertThat(objects(export, "holes"))
        .extracting(hole -> hole.get("title").getAsString() + " " + hole.get("par"))
        .containsExactly(
            "First Putt 2",
            "Dogleg 3",
            "Bumper Alley 3",
            "Leap of Faith 2",
            "Gatekeeper 2",
            "Warp Zone 2",
            "Bumper Bridge 3",
            "Twin Gates 3",
            "Portal Maze 4",
            "Impossible 4");
    assertThat(export.get("par").getAsInt()).isEqualTo(28);
  }

  @Test
  void itPassesTheCheck() {
    List<JsonObject> problems =
        objects(terminal.run("puttsmith check impossible --json").fine().json(), "problems");

    assertThat(problems)
        .isNotEmpty()
        .allSatisfy(
            problem -> {
              assertThat(problem.keySet())
                  .containsExactly("file", "line", "column", "severity", "code", "message");
              assertThat(problem.get("file").getAsString()).startsWith("impossible/holes/");
              assertThat(problem.get("severity").getAsString()).isNotEqualTo("error");
            });
  }

  @Test
  void theExportKeepsToThePublishedSchema() throws IOException {
    assertThat(
            StrictExportSchema.violationsIn(Files.readString(folder.resolve("game/course.json"))))
        .isEmpty();
  }

  @Test
  void soDoesThatOfThePuzzles() throws IOException {
    ProjectFolders.copyExample("puzzles", folder.resolve("puzzles"));
    terminal.run("puttsmith export puzzles --format json --out riddles").fine();

    assertThat(
            StrictExportSchema.violationsIn(
                Files.readString(folder.resolve("riddles/course.json"))))
        .isEmpty();
  }

  @Test
  void theSchemaNoticesWhatIsMissingOrUndescribed() throws IOException {
    JsonObject spoilt = export.deepCopy();
    objects(objects(spoilt, "holes").get(4), "devices").get(0).remove("phase");
    objects(spoilt, "holes").get(0).addProperty("novelty", 1);

    assertThat(StrictExportSchema.violationsIn(spoilt.toString()))
        .hasSize(2)
        .anyMatch(fault -> fault.contains("phase"))
        .anyMatch(fault -> fault.contains("novelty"));
  }

  @Test
  void anotherExportHasTheSameBytesAndLeavesOtherFilesAlone() {
    ProjectFolders.write(folder.resolve("again/notes.txt"), "mine");

    terminal
        .run(
            "cd impossible && TZ=Asia/Tokyo JAVA_TOOL_OPTIONS='-Duser.language=tr"
                + " -Duser.country=TR' puttsmith export course.golf --format json --out ../again")
        .fine();

    assertThat(folder.resolve("again/course.json"))
        .hasSameBinaryContentAs(folder.resolve("game/course.json"));
    assertThat(folder.resolve("again").toFile().list())
        .containsOnly(".puttsmith-export", "course.json", "notes.txt");
  }

  @Test
  void theLastHolesReferenceShotsReplayToTheBit() {
    assertReferenceShotsReplay(objects(export, "holes").get(9));
  }

  @Test
  void aBestRouteThroughAGateReplays() {
    assertBestRouteReplays(
        objects(
                terminal.run("puttsmith par impossible --hole Gatekeeper --json").fine().json(),
                "holes")
            .get(0));
  }

  @Test
  @Tag("full")
  void everyHolesBestRouteAndReferenceShotsReplay() {
    List<JsonObject> holes =
        objects(terminal.run("puttsmith par impossible --json").fine().json(), "holes");

    assertThat(holes).hasSize(10).allSatisfy(ExampleTest::assertBestRouteReplays);
    assertThat(objects(export, "holes")).allSatisfy(ExampleTest::assertReferenceShotsReplay);
  }

  private static void assertReferenceShotsReplay(JsonObject hole) {
    List<JsonObject> references = objects(hole, "referenceShots");

    assertThat(play(hole, references.stream().map(reference -> reference.get("shot"))))
        .isEqualTo(references.stream().map(reference -> reference.get("result")).toList());
  }

  private static void assertBestRouteReplays(JsonObject hole) {
    JsonObject best = hole.getAsJsonObject("best");
    List<JsonObject> shots = objects(best, "shots");

    List<JsonObject> results = play(hole, shots.stream());

    for (int next = 1; next < shots.size(); next++) {
      JsonObject last = results.get(next - 1);
      assertThat(shots.get(next).getAsJsonArray("from"))
          .containsExactly(last.get("x"), last.get("y"));
    }
    assertThat(results.get(results.size() - 1).get("outcome").getAsString()).isEqualTo("holed");
    assertThat(results.stream().mapToInt(result -> 1 + result.get("penalty").getAsInt()).sum())
        .isEqualTo(best.get("strokes").getAsInt())
        .isLessThanOrEqualTo(hole.get("par").getAsInt());
    assertThat(hole.getAsJsonObject("players").keySet())
        .containsExactly("expert", "regular", "casual", "novice");
  }

  private static List<JsonObject> play(JsonObject hole, Stream<? extends JsonElement> shots) {
    ProjectFolders.write(
        folder.resolve("shots.jsonl"),
        shots.map(shot -> shot + "\n").collect(Collectors.joining()));
    String name = hole.get("name").getAsString();
    return terminal
        .run("puttsmith shot impossible --hole " + name + " --batch shots.jsonl")
        .fine()
        .jsonLines();
  }
}
