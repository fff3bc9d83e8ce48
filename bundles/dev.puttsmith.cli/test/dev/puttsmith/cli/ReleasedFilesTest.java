package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A project that uses every clause of version 0.1.0, and what that version exported of it, less the
 * walls, surfaces and shots that it worked out. Later versions must read it whole, so neither is
 * ever written again.
 */
class ReleasedFilesTest {
  private static final String STORED = "bundles/dev.puttsmith.cli/test/released/0.1.0/every-clause";

  @TempDir private Path folder;

  @Test
  void itHasNoProblem() {
    assertThat(CommandCall.in(folder, "check --no-par ~/" + STORED))
        .isEqualTo(
            new CommandCall(
                0, "", "Checked 4 holes, 3 pieces, 2 runs in 5 files: 0 errors, 0 warnings\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"course", "runs"})
  void itMeansWhatItMeant(String file) throws IOException {
    Path then = Path.of(System.getProperty("puttsmith.home"), STORED + "-" + file + ".json");

    CommandCall call =
        CommandCall.in(folder, "export ~/%s/%s.golf --format json --out @".formatted(STORED, file));

    assertThat(call.status()).as(call.err()).isZero();
    assertHolds(read(folder.resolve("course.json")), read(then), file);
  }

  /** Objects may have gained fields. */
  private static void assertHolds(JsonElement now, JsonElement then, String place) {
    assertThat(now).as(place).isInstanceOf(then.getClass());
    if (then.isJsonObject()) {
      then.getAsJsonObject()
          .asMap()
          .forEach(
              (key, value) ->
                  assertHolds(now.getAsJsonObject().get(key), value, place + "." + key));
    } else if (then instanceof JsonArray items) {
      assertThat(now.getAsJsonArray()).as(place).hasSameSizeAs(items);
      for (int i = 0; i < items.size(); i++) {
        assertHolds(now.getAsJsonArray().get(i), items.get(i), place + "[" + i + "]");
      }
    } else {
      assertThat(now).as(place).isEqualTo(then);
    }
  }

  private static JsonElement read(Path file) throws IOException {
    return JsonParser.parseString(Files.readString(file));
  }
}
