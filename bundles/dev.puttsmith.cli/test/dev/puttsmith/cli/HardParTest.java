package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holes on which a first plan goes wrong, through the draft that check and export use. */
class HardParTest {
  private static final String HOLES = "~/bundles/dev.puttsmith.cli/test/hard-holes/";

  @TempDir private Path folder;

  @Test
  void aNarrowCausewayIsExportedWithTheParThatItPlaysTo() throws IOException {
    CommandCall.in(folder, "export " + HOLES + "causeway.golf --format json --out @");

    assertThat(figure(draft("causeway"), "expected")).isCloseTo(6.3, within(0.6));
    assertThat(Files.readString(folder.resolve("course.json"))).contains("\"par\": 7");
  }

  @Test
  void aLaneOfDearShotsGetsAParThatPlayBearsOut() {
    JsonObject report = draft("spiral-lane");

    assertThat(report.get("suggestedPar").getAsInt()).isBetween(4, 5);
    assertThat(figure(report, "expected")).isCloseTo(figure(report, "played"), within(0.6));
  }

  @Test
  void aWayThatRoughPlansHideIsFound() {
    assertThat(figure(draft("hidden-way"), "expected")).isCloseTo(4.2, within(0.7));
  }

  @Test
  void theFastestLegalGateStillGetsAPar() {
    assertThat(draft("fast-gate").get("suggestedPar").getAsInt()).isBetween(2, 3);
  }

  @Test
  void theLimitOfARoundIsNoScore() {
    JsonObject report = draft("nobody-finishes");

    assertThat(codes(report)).contains("players-give-up").doesNotContain("par-off");
    assertThat(report.get("suggestedPar").isJsonNull()).isTrue();
    assertThat(report.getAsJsonObject("players").size()).isZero();
    assertThat(report.getAsJsonObject("givingUp").get("regular").getAsDouble()).isGreaterThan(0.8);
    assertThat(CommandCall.in(folder, "par --draft " + HOLES + "nobody-finishes.golf").out())
        .contains("none suggested", "regular gives up")
        .doesNotContain("Expected");
  }

  @Test
  void aRouteFromLedgeToLedgeIsFoundButGivesNoParToExport() {
    JsonObject report = draft("ledges");
    CommandCall export =
        CommandCall.in(folder, "export " + HOLES + "ledges.golf --format json --out @");

    assertThat(codes(report)).containsExactly("players-give-up");
    assertThat(report.getAsJsonObject("best").get("strokes").getAsInt()).isBetween(3, 5);
    assertThat(export.err()).contains("[no-par]");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void shotsShorterThanHalfATileAddUp() {
    JsonObject report = draft("slow-ground");

    assertThat(codes(report)).isEmpty();
    assertThat(report.getAsJsonObject("best").get("strokes").getAsInt()).isEqualTo(10);
    assertThat(report.get("suggestedPar").getAsInt()).isBetween(11, 12);
  }

  private JsonObject draft(String name) {
    CommandCall call = CommandCall.in(folder, "par --draft --json " + HOLES + name + ".golf");
    return call.json().getAsJsonArray("holes").get(0).getAsJsonObject();
  }

  private static double figure(JsonObject report, String name) {
    return report.getAsJsonObject("players").getAsJsonObject("regular").get(name).getAsDouble();
  }

  private static List<String> codes(JsonObject report) {
    return report.getAsJsonArray("findings").asList().stream()
        .map(finding -> finding.getAsJsonObject().get("code").getAsString())
        .toList();
  }
}
