package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The exported runtime, built and called in each of its languages as a game's developer would. */
class RuntimeTest {
  private static final String TOOLS =
      """
      set -e
      T="$PUTTSMITH_HOME/releng/reference/transcript"
      export LD_LIBRARY_PATH=$(echo "$PWD"/puzzles/c/lib/linux-*)
      in_java() { timeout 300 java -cp puzzles/java/puttsmith-runtime.jar "$T/Transcript.java" "$@"; }
      in_c() { timeout 300 ./transcript "$@"; }
      in_js() { timeout 300 node transcript.mjs "$@"; }
      in_csharp() { timeout 300 mono Transcript.exe "$@"; }
      """;

  private static final String EVENTS =
      "wall bumper gate portal sand ramp launch land lip water holed pad fan wheel windmill pickup "
          + "loop spinner net bell magnet push switch crack break pipe platform";

  @TempDir static Path folder;
  private static Terminal terminal;

  @BeforeAll
  static void exportAndBuild() {
    terminal = Terminal.in(folder);
    export("puzzles");
    run(
        """
        cc -std=c11 -ffp-contract=off -Wall -Wextra -Werror -Ipuzzles/c "$T/transcript.c" -o transcript -L"$LD_LIBRARY_PATH" -lputtsmith
        sed 's#[.][.]/module#./puzzles/js#' "$PUTTSMITH_HOME/bundles/dev.puttsmith.web/test/transcript.mjs" >transcript.mjs
        """);
  }

  @Test
  void eachExamplePuttsAsTheCommandDoes() {
    assertThat(
            run("""
        cd puzzles
        node js/example.mjs course.json
        java -cp java/puttsmith-runtime.jar java/Example.java course.json
        cc -Wall -Werror c/example.c -o ../example -L"$LD_LIBRARY_PATH" -lputtsmith && ../example course.json
        """)
                .lines())
        .hasSize(3)
        .containsOnly(firstPutt());
    assertThat(run("cat puzzles/README.txt")).contains("Ready libraries in c/lib: linux-");
  }

  @Test
  @Tag("full")
  void theReadmesCommandsBuildTheExamplesInCAndCSharp() {
    assertThat(
            run("""
        cd puzzles/c
        eval "$(sed -n 's/^c[/] *//p' ../README.txt) -march=native" && ./example ../course.json
        cd ../csharp
        mcs -warnaserror Example.cs Puttsmith.cs && mono Example.exe ../course.json
        """)
                .lines())
        .hasSize(2)
        .containsOnly(firstPutt());
  }

  @Test
  void cAndJavaScriptGiveTheBitsOfJava() {
    assertThat(agreedTranscript("60 puzzles/course.json", "c", "js"))
        .contains("\nchange ", "\npart door")
        .doesNotContain("error ");
  }

  @Test
  @Tag("full")
  void everyLanguageGivesTheSameBitsOnEveryElement() {
    List.of("impossible", "garden", "roguelike").forEach(RuntimeTest::export);
    run("mcs -warnaserror -out:Transcript.exe \"$T/Transcript.cs\" puzzles/csharp/Puttsmith.cs");

    String transcript = agreedTranscript("512 */course.json", "c", "js", "csharp");

    assertThat(transcript.lines().filter(line -> line.startsWith("error "))).isEmpty();
    assertThat(
            transcript
                .lines()
                .filter(line -> line.startsWith("event "))
                .map(line -> line.split(" ")[1])
                .distinct())
        .contains(EVENTS.split(" "));
  }

  @Test
  void aDamagedCourseIsRefusedOrPlayedAlikeInEveryLanguage() throws IOException {
    assertThat(agreedTranscript("3 " + damaged("puzzles", 40), "c", "js"))
        .contains("error holes[", "should lie between", "\nshot ");
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"puzzles", "garden", "roguelike"})
  void noDamageCrashesOrHangsAHost(String example) throws IOException {
    export(example);

    assertThat(agreedTranscript("3 " + damaged(example, 120), "c", "js"))
        .contains("error ", "\nshot ");
  }

  @Test
  void whatIsNoCourseIsRefusedWithItsCause() {
    run(
        """
        head -c 3000 puzzles/course.json >cut; : >empty; printf '[%.0s' {1..100000} >deep; echo '{"format": 2}' >newer
        { echo '{"a": ['; yes '0,' | head -n 2100000; echo '0]}'; } >many; truncate -s 65M large
        """);

    assertThat(agreedTranscript("1 cut empty deep newer many large", "c").lines())
        .zipSatisfy(
            List.of(
                "the text ends where",
                "Line 1, column 1",
                "nested too deeply",
                "format is not one",
                "more than 2000000 values",
                "larger than 64 MB"),
            (line, cause) -> assertThat(line).startsWith("error ").contains(cause));
  }

  @Test
  @Tag("full")
  void aLibraryThatRunsOutOfMemorySaysSoAndGoesOn() throws IOException {
    Files.writeString(
        folder.resolve("vast"),
        Files.readString(folder.resolve("puzzles/course.json"))
            .replaceFirst("\"title\": \"", "$0" + "x".repeat(25_000_000)));

    assertThat(
            run(
                "cc -Ipuzzles/c \"$T/exhaust.c\" -o exhaust -L\"$LD_LIBRARY_PATH\" -lputtsmith && ./exhaust <vast 2>&1"))
        .startsWith("The runtime is out of memory")
        .endsWith("\nKidney\n");
  }

  private static String firstPutt() {
    JsonObject shot =
        terminal
            .run(
                "puttsmith shot \"$PUTTSMITH_HOME/examples/puzzles\" --hole Kidney --angle 0 --power 0.4 --json")
            .json();
    return String.format(
        Locale.ROOT,
        "Kidney: %s at %.3f, %.3f",
        shot.get("outcome").getAsString(),
        shot.get("x").getAsDouble(),
        shot.get("y").getAsDouble());
  }

  private static String agreedTranscript(String arguments, String... languages) {
    run("in_java " + arguments + " >java.txt");
    for (String language : languages) {
      assertThat(
              run(
                  "in_%s %s >other.txt; diff java.txt other.txt | head"
                      .formatted(language, arguments)))
          .as(language)
          .isEmpty();
    }
    return run("cat java.txt");
  }

  /** Writes copies of an export's design, each with one value changed, and gives their names. */
  private static String damaged(String example, int count) throws IOException {
    JsonObject course =
        JsonParser.parseString(Files.readString(folder.resolve(example + "/course.json")))
            .getAsJsonObject();
    course.remove("dials");
    Terminal.objects(course, "holes")
        .forEach(
            hole ->
                List.of("walls", "surfaces", "devices", "tileDevices", "referenceShots")
                    .forEach(hole::remove));
    String text = course.toString();
    List<MatchResult> values =
        Pattern.compile("(?<=[:,\\[])(-?[\\d.]+|\\[[\\d.,-]*])(?=[,\\]}])")
            .matcher(text)
            .results()
            .toList();
    List<String> others =
        List.of(
            "1e9", "-1e9", "1e300", "0", "-1", "0.001", "0.5", "3", "99", "[]", "null", "\"x\"");
    Random random = new Random(1);
    for (int i = 0; i < count; i++) {
      MatchResult value = values.get(random.nextInt(values.size()));
      Files.writeString(
          folder.resolve(example + "-" + count + "-" + i + ".json"),
          text.substring(0, value.start())
              + others.get(random.nextInt(others.size()))
              + text.substring(value.end()));
    }
    return example + "-" + count + "-*.json";
  }

  private static void export(String example) {
    terminal
        .run(
            "puttsmith export \"$PUTTSMITH_HOME/examples/%s\" --format runtime --out %1$s"
                .formatted(example))
        .fine();
  }

  private static String run(String lines) {
    return terminal.run(TOOLS + lines).fine().out();
  }
}
