package dev.puttsmith.acceptance.server;

import static dev.puttsmith.acceptance.server.LspTestClient.objectsOf;
import static dev.puttsmith.acceptance.server.LspTestClient.position;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.PackagedProduct;
import dev.puttsmith.acceptance.ProjectFolders;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The limit on time only ends a wait for a message that will never come. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanguageServerTest {
  private static final String HOLE =
      "hole One {\n  par 2\n  map {\n    .H.\n    ...\n    .S.\n  }\n}\n";
  private static final String COURSE = "use \"holes\"\n\ncourse C {\n  holes One\n}\n";

  @TempDir private static Path home;
  private static Path project;
  private static Path course;
  private static Path hole;
  private static LspTestClient client;
  private static JsonObject capabilities;

  @BeforeAll
  static void start() throws IOException {
    project = home.toRealPath().resolve("100% #1 golf");
    course = ProjectFolders.write(project.resolve("course.golf"), COURSE);
    hole = ProjectFolders.write(project.resolve("holes/one.golf"), HOLE);
    client = new LspTestClient(home);
    capabilities = client.initialize(Optional.of(project));
    client.open(course, COURSE);
  }

  @AfterAll
  static void stop() throws IOException {
    try (LspTestClient closing = client) {
      assertThat(closing.request("shutdown", Map.of())).isEqualTo(JsonNull.INSTANCE);
      closing.sendNotification("exit", Map.of());
      assertThat(closing.closeInputAndAwaitExit()).isZero();
      assertThat(closing.log()).doesNotContain("Exception");
    }
  }

  @Test
  void aProblemReadsAsItDoesOnTheCommandLineAndHasItsFix() throws IOException {
    String text = HOLE.replace("...", ".x.").replace("\n", "\r\n");
    Path file = opened("wrong.golf", text);

    JsonObject problem = client.awaitProblem(file, "unknown-tile").get(0);
    String checked =
        new String(
            PackagedProduct.start(home, "check", "--no-par", file.toString())
                .start()
                .getInputStream()
                .readAllBytes(),
            UTF_8);
    JsonObject action =
        objectsOf(
                client.requestAt(
                    "codeAction",
                    file,
                    Map.of(
                        "range",
                        problem.get("range"),
                        "context",
                        Map.of("diagnostics", List.of()))))
            .get(0);

    assertThat(startOf(problem)).isEqualTo("4:5");
    assertThat(checked)
        .contains(":5:6: error: " + problem.get("message").getAsString() + " [unknown-tile]");
    assertThat(editsIn(action.get("edit"), file)).containsExactly("4:5 .");
  }

  @Test
  void onlyTheKindsOfActionThatAreAskedForAreOffered() throws IOException {
    Path file = opened("kinds.golf", HOLE.replace("...", ".x."));
    JsonElement range = client.awaitProblem(file, "unknown-tile").get(0).get("range");

    assertThat(actions(file, range, "quickfix")).isNotEmpty();
    assertThat(actions(file, range, "source.organizeImports")).isEmpty();
  }

  @Test
  void aUriMayBeUnescapedOrNameThisMachine() throws IOException {
    String folder = project.toUri().getRawPath();
    for (String uri :
        List.of("file://" + folder + "raw [1].golf", "file://localhost" + folder + "near.golf")) {
      client.open(uri, "use \"holes\" course Raw { holes One, Missing }");

      assertThat(client.awaitProblems(uri, codes -> !codes.isEmpty()))
          .extracting(problem -> problem.get("message").getAsString())
          .containsExactly("There is no hole called 'Missing'");
      client.sendNotification("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri)));
    }
  }

  @Test
  void aTextThatWasNeverSavedIsServedToo() throws IOException {
    client.open("untitled:Untitled-1", "hole A {\r  par 2\r}");
    Map<String, Object> at =
        Map.of("textDocument", Map.of("uri", "untitled:Untitled-1"), "position", position(1, 3));

    assertThat(client.request("textDocument/hover", at).toString()).contains("From 1 to 99");
  }

  @Test
  void aWarningAboutArtFollowsItsFileUnasked() throws IOException {
    Path file = opened("ice.golf", "tile Ice { glyph \"i\" picture \"ice.png\" }");
    client.awaitProblem(file, "missing-file");

    ImageIO.write(
        new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB),
        "png",
        project.resolve("ice.png").toFile());
    client.awaitProblems(file.toUri().toString(), List::isEmpty);
    Files.delete(project.resolve("ice.png"));

    assertThat(client.awaitProblem(file, "missing-file")).hasSize(1);
  }

  @Test
  void aFileThatIsNotUtf8IsNotFormattedUntilItIs() throws IOException {
    String text = "player   Zoë { aim 1 }";
    Path file = Files.writeString(project.resolve("latin.golf"), text, StandardCharsets.ISO_8859_1);
    Map<String, Object> options = Map.of("options", Map.of("tabSize", 2, "insertSpaces", true));
    client.open(file, text.replace('ë', '\uFFFD'));

    assertThat(client.awaitProblem(file, "not-utf-8")).hasSize(1);
    assertThat(objectsOf(client.requestAt("formatting", file, options))).isEmpty();

    client.change(Files.writeString(file, text), text);
    client.awaitProblems(file.toUri().toString(), List::isEmpty);

    assertThat(objectsOf(client.requestAt("formatting", file, options))).isNotEmpty();
  }

  @Test
  void theFixForArtOutsideTheProjectCopiesItIn() throws IOException {
    Path outside = home.resolve("far.png");
    ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png", outside.toFile());
    String text = "tile Far { glyph \"f\" picture \"../far.png\" }";
    Path file = opened("far.golf", text);
    JsonObject fix =
        actions(file, client.awaitProblem(file, "art-outside").get(0).get("range"), "quickfix")
            .get(0);
    String path = editsIn(fix.get("edit"), file).get(0).split("\"")[1];
    JsonObject command = fix.getAsJsonObject("command");

    client.request(
        "workspace/executeCommand",
        Map.of("command", command.get("command"), "arguments", command.get("arguments")));

    assertThat(project.resolve(path)).hasSameBinaryContentAs(outside);
  }

  @Test
  void theParCheckFollowsAChange() throws IOException {
    Path file = opened("sealed.golf", HOLE);

    client.change(file, HOLE.replace("...", "###"));

    assertThat(client.awaitProblem(file, "no-route"))
        .extracting(problem -> problem.get("severity").getAsInt())
        .contains(1);
  }

  @Test
  void completionGivesSnippetsWithDocumentation() throws IOException {
    Path file = opened("complete.golf", "hole A {\n  sol\n}\n");

    JsonObject item =
        objectsOf(
                client
                    .requestAt("completion", file, Map.of("position", position(1, 5)))
                    .getAsJsonObject()
                    .get("items"))
            .get(0);

    assertThat(item.getAsJsonObject("textEdit").get("newText").getAsString())
        .isEqualTo("solution {\n  shot angle ${1:0} power ${2:0.5}\n\\}");
    assertThat(item.get("documentation").getAsString()).contains("route");
  }

  @Test
  void aNameIsExplainedAndFoundInAFileThatIsNotOpen() throws IOException {
    Map<String, Object> at = Map.of("position", position(3, 9));

    JsonObject definition = objectsOf(client.requestAt("definition", course, at)).get(0);

    assertThat(client.requestAt("hover", course, at).toString()).contains("hole One", "par 2");
    assertThat(definition.get("uri").getAsString()).isEqualTo(hole.toUri().toString());
    assertThat(startOf(definition)).isEqualTo("0:5");
  }

  @Test
  void aRenameReachesFilesAsTheyAreOnTheDiskNow() throws IOException {
    Path other =
        ProjectFolders.write(project.resolve("other.golf"), "\n" + COURSE.replace(" C ", " D "));

    JsonElement edit =
        client.requestAt("rename", course, Map.of("position", position(3, 9), "newName", "Uno"));

    assertThat(editsIn(edit, course)).containsExactly("3:8 Uno");
    assertThat(editsIn(edit, hole)).containsExactly("0:5 Uno");
    assertThat(editsIn(edit, other)).containsExactly("4:8 Uno");
    assertThat(
            client
                .requestAt("rename", course, Map.of("position", position(3, 9), "newName", "9"))
                .toString())
        .contains("begins with a letter");
  }

  @Test
  void aFileIsFormattedFoldedOutlinedAndColoured() throws IOException {
    Path file = opened("shape.golf", HOLE.replace("par 2", "par   2"));
    List<String> types =
        capabilities
            .getAsJsonObject("semanticTokensProvider")
            .getAsJsonObject("legend")
            .getAsJsonArray("tokenTypes")
            .asList()
            .stream()
            .map(JsonElement::getAsString)
            .toList();

    assertThat(
            objectsOf(
                client.requestAt(
                    "formatting",
                    file,
                    Map.of("options", Map.of("tabSize", 2, "insertSpaces", true)))))
        .singleElement()
        .satisfies(edit -> assertThat(startOf(edit)).startsWith("1:"));
    assertThat(objectsOf(client.requestAt("foldingRange", file, Map.of())))
        .extracting(fold -> fold.get("startLine") + "-" + fold.get("endLine"))
        .containsExactly("0-6", "2-5");
    assertThat(objectsOf(client.requestAt("documentSymbol", file, Map.of())))
        .extracting(symbol -> symbol.get("name").getAsString())
        .containsExactly("One");
    assertThat(
            client
                .requestAt("semanticTokens/full", file, Map.of())
                .getAsJsonObject()
                .getAsJsonArray("data")
                .asList())
        .map(JsonElement::getAsInt)
        .startsWith(0, 0, 4, types.indexOf("keyword"), 0, 0, 5, 3, types.indexOf("type"), 0);
  }

  @Test
  void aLoneFileFollowsItsUseAndItsCourseWithoutAFolder() throws IOException {
    try (LspTestClient lone = new LspTestClient(home)) {
      lone.initialize(Optional.empty());
      lone.open(course, COURSE.replace("One", "One, Missing"));

      assertThat(lone.awaitProblem(course, "unknown-name"))
          .extracting(LanguageServerTest::startOf)
          .containsExactly("3:13");
      ProjectFolders.write(
          home.resolve("tour/course.golf"),
          "use \"in\" course T { standards { maxPar 1 } holes One }");
      Path alone = ProjectFolders.write(home.resolve("tour/in/one.golf"), HOLE);
      lone.open(alone, HOLE);

      assertThat(lone.awaitProblem(alone, "par-range")).isNotEmpty();
      assertThat(lone.closeInputAndAwaitExit()).as("The status without a shutdown").isEqualTo(1);
    }
  }

  private static List<JsonObject> actions(Path file, JsonElement range, String kind)
      throws IOException {
    return objectsOf(
        client.requestAt(
            "codeAction",
            file,
            Map.of(
                "range",
                range,
                "context",
                Map.of("diagnostics", List.of(), "only", List.of(kind)))));
  }

  private static Path opened(String name, String text) throws IOException {
    Path file = ProjectFolders.write(project.resolve(name), text);
    client.open(file, text);
    return file;
  }

  private static List<String> editsIn(JsonElement edit, Path file) {
    return objectsOf(edit.getAsJsonObject().getAsJsonObject("changes").get(file.toUri().toString()))
        .stream()
        .map(change -> startOf(change) + " " + change.get("newText").getAsString())
        .toList();
  }

  private static String startOf(JsonObject ranged) {
    JsonObject start = ranged.getAsJsonObject("range").getAsJsonObject("start");
    return start.get("line") + ":" + start.get("character");
  }
}
