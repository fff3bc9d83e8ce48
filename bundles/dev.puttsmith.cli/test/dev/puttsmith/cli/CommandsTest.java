package dev.puttsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The edges that a script meets. The acceptance tests have the main paths. */
class CommandsTest {
  private static final String UNTIDY = "hole   U {\npar 2\nmap {\nH\nS\n}\n}\n";

  @TempDir Path folder;

  @BeforeEach
  void writeProjects() throws IOException {
    write(
        "two/courses.golf",
        "use \"holes.golf\"\ncourse Good { holes B, A }\ncourse Bad { holes A, Broken }\n");
    write("two/holes.golf", hole("A", "H . S") + hole("B", "H . . S") + hole("Broken", "H ? S"));
    write("lone.golf", "hole Lone {\n  map {\n    H\n    .\n    S\n  }\n}\n");
    write("sealed.golf", hole("Sealed", "H # S"));
    write("twins/a.golf", hole("Twin", "H S"));
    write("twins/b.golf", hole("Twin", "H . S"));
    write("garbled.golf", "corse C { holes G }\n" + hole("G", "H S"));
    write("none/readme.txt", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          chek @/lone.golf                                        | 'chek' is neither a command nor a file
          @/gone.golf                                             | is neither a command nor a file
          @/lone.golf @/sealed.golf                               | A command comes before its PATH
          check                                                   | Missing required parameter
          `format `                                               | the path is empty
          check @/lone.golf --fast                                | Unknown option: '--fast'
          check @/lone.golf @/gone.golf                           | Cannot read @/gone.golf: No such file
          check @/none                                            | There is no .golf file in @/none
          new @/two                                               | Cannot start a project in @/two
          par @/two --hole Z                                      | The holes are B, A, Broken
          par @/two --course Z                                    | The courses are Good, Bad
          par @/lone.golf --report @/sealed.golf                  | will not write to @/sealed.golf
          shot @/two --angle 0 --power 1                          | Choose a hole with --hole: B, A, Broken
          shot @/twins --hole Twin --angle 0 --power 1            | @/twins/a.golf:1 (physics toy) and @/twins/b.golf:1
          shot @/lone.golf --angle 0                              | one of --speed and --power
          shot @/lone.golf --angle 0 --speed 2 --power 1          | one of --speed and --power
          shot @/lone.golf --angle NaN --power 1                  | 'NaN' is not a finite number
          shot @/lone.golf --angle 0 --speed 1e999                | '1e999' is not a finite number
          shot @/lone.golf --angle 1d --power 1                   | '1d' is not a finite number
          shot @/lone.golf --angle 0 --speed 12.5                 | Speed 12.5 is out of range
          shot @/lone.golf --angle 0 --power -0.1                 | Power -0.1 is out of range
          shot @/lone.golf --angle 0 --power 1 --from 1           | '1' is not a place
          shot @/lone.golf --angle 0 --power 1 --from -3,1        | cannot start from -3,1
          shot @/lone.golf --batch @/gone                         | Cannot read @/gone: No such file
          shot @/lone.golf --batch @/none                         | Cannot read @/none: Is a folder
          shot @/lone.golf --batch - --time 1                     | each line gives its own
          export @/two --format json --out @/out                  | Choose a course with --course: Good, Bad
          export @/lone.golf --format svg --out @/out             | The formats are: json
          export @/lone.golf --format json --out @/sealed.golf    | Cannot write @/sealed.golf: A file is in the way
          """)
  void aWrongCallSaysWhyAndPrintsNoResult(String words, String cause) {
    CommandCall call = call(words);

    assertThat(call.err()).startsWith("puttsmith: ").contains(cause).doesNotContain("Exception");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          shot @/two --hole Broken --angle 0 --power 1        | [unknown-tile]
          par @/two --hole Broken                             | [unknown-tile]
          export @/two --course Bad --format json --out @/out | [unknown-tile]
          export @/sealed.golf --format json --out @/out      | [no-route]
          export @/garbled.golf --format json --out @/out     | @/garbled.golf:1:1: error
          format @/garbled.golf                               | @/garbled.golf:1:1: error
          """)
  void errorsInWhatIsAskedForAreListedAndStopIt(String words, String error) {
    CommandCall call = call(words);

    assertThat(call.err()).contains(error);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEmpty();
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shot @/two --hole A --angle -10 --power 0 --from -0.2,1 --time -1",
        "shot @/two/courses.golf --hole A --angle=-1e1 --speed 1",
        "par @/two --hole A",
        "par @/two --course Good",
        "export @/two --course Good --format json --out @/out"
      })
  void errorsElsewhereStopNothing(String words) {
    CommandCall call = call(words);

    assertThat(call.err()).isEmpty();
    assertThat(call.status()).isZero();
  }

  @Test
  void syntaxErrorsAroundACourseDoNotBlockItsExport() throws IOException {
    write(
        "rough/a.golf", hole("A", "H S") + "}\nhole X { par ? }\nhoel Y { }\ncourse C { holes A }");
    write("rough/unrelated.golf", "hole Z { ???");

    assertThat(call("export @/rough --format json --out @/out"))
        .isEqualTo(new CommandCall(0, "@/out/course.json\n", ""));
  }

  @Test
  void aHoleThatCannotBePlayedListsOnlyTheErrorsThatStopIt() throws IOException {
    write(
        "tuned.golf",
        "physics F { stimp 99 }\nphysics G { stimp 98 }\nhole A { physics F map { HS } }");

    assertThat(call("shot @/tuned.golf --angle 0 --power 1").err())
        .contains("not 99")
        .doesNotContain("not 98");
  }

  @Test
  void aCourseThatCannotBeReadLendsItsHolesNoWrongPhysics() throws IOException {
    write("cut.golf", "course C { holes A tile ? physics real }\n" + hole("A", "H . S"));

    CommandCall call = call("shot @/cut.golf --hole A --angle 0 --power 0");

    assertThat(call.err()).startsWith("@/cut.golf:1:25: error: ");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void aFileIsCheckedOnceHoweverOftenItIsNamed() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), folder.resolve("two"));

    CommandCall call = call("check --no-par @/two @/two/holes.golf @/two/../two/holes.golf @/link");

    assertThat(call.out())
        .hasLineCount(1)
        .startsWith("@/two/holes.golf:")
        .endsWith("[unknown-tile]\n");
    assertThat(call.err()).isEqualTo("Checked 3 holes in 2 files: 1 error, 0 warnings\n");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void anErrorInAUsedFileIsReportedUnderThatFilesName() {
    assertThat(call("check --no-par @/two/courses.golf").out()).startsWith("@/two/holes.golf:");
  }

  @Test
  void onlyTheParCheckFindsASealedCup() {
    assertThat(call("check --no-par @/sealed.golf").status()).isZero();
    assertThat(call("check @/sealed.golf").out()).contains(": error: ", "[no-route]");
  }

  @Test
  void parReportsTheSoundHolesInCourseOrderAndFailsForTheOthers() {
    CommandCall call = call("par @/two --json");

    assertThat(call.holeNames()).containsExactly("B", "A");
    assertThat(call.err()).contains("[unknown-tile]");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void withNoRouteTheBestIsNull() {
    CommandCall call = call("par @/sealed.golf --json");

    assertThat(call.out()).contains("\"best\": null", "\"suggestedPar\": null", "no-route");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void aCourseGivesItsHolesTheirPhysics() throws IOException {
    write(
        "both.golf",
        "course Toy { holes A }\ncourse Real { physics real holes A }\n" + hole("A", "H . S"));
    String shot = "shot @/both.golf --hole A --angle 0 --power 0 --json";

    assertThat(call(shot).err()).contains("names more than one hole", "--course");
    assertThat(call(shot + " --course Real").json().get("unit").getAsString()).isEqualTo("m");
    assertThat(call(shot + " --course Toy").json().get("unit").getAsString()).isEqualTo("tile");
  }

  @Test
  void aLoneHoleIsACourseWithTheSuggestedPar() throws IOException {
    assertThat(call("export @/lone.golf --format json --out @/out").out())
        .isEqualTo("@/out/course.json\n");
    assertThat(Files.readString(folder.resolve("out/course.json")))
        .contains("\"name\": \"Lone\"", "\"par\": 2");
  }

  @Test
  void formatKeepsLineEndsAndTheByteOrderMark() throws IOException {
    Path file = write("untidy.golf", "\uFEFF" + UNTIDY.replace("\n", "\r\n"));

    assertThat(call("format @/untidy.golf").out()).isEqualTo("@/untidy.golf\n");
    assertThat(new String(Files.readAllBytes(file), UTF_8))
        .isEqualTo("\uFEFF" + hole("U", "H S").replace("\n", "\r\n"));
  }

  @Test
  void formatGoesOnPastAFileThatItCannotWrite() throws IOException {
    Files.setPosixFilePermissions(
        write("untidy/a.golf", UNTIDY), PosixFilePermissions.fromString("r--r--r--"));
    write("untidy/b.golf", UNTIDY);

    assertThat(call("format @/untidy"))
        .isEqualTo(
            new CommandCall(
                2,
                "@/untidy/b.golf\n",
                "puttsmith: Cannot write @/untidy/a.golf: The file is read-only\n"));
  }

  @Test
  void resultsThatCannotBeWrittenAreAFailure() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();

    int status =
        new PuttsmithCommand(
                new CommandConsole(
                    InputStream.nullInputStream(), closed, new PrintWriter(err), false))
            .run("--help");

    assertThat(status).isEqualTo(2);
    assertThat(err).hasToString("puttsmith: Cannot write the results: Stream closed\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"new", "check", "par", "shot", "format", "generate", "export"})
  void everyCommandHasHelp(String command) {
    CommandCall call = call(command + " --help");

    assertThat(call.out()).startsWith("Usage: puttsmith " + command + " ");
    assertThat(call).isEqualTo(new CommandCall(0, call("help " + command).out(), ""));
  }

  private CommandCall call(String words) {
    return CommandCall.in(folder, words);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static String hole(String name, String rows) {
    return "hole %s {\n  par 2\n  map {\n    %s\n  }\n}\n"
        .formatted(name, rows.replace(" ", "\n    "));
  }
}
