package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds docs/language.md true. */
class ReferenceTest {
  private final String page;

  ReferenceTest() throws IOException {
    page = Files.readString(Golf.HOME.resolve("docs/language.md"));
  }

  @Test
  void itListsExactlyTheCodesThatThereAre() {
    Map<String, Severity> listed = new HashMap<>();
    Pattern.compile("(?m)^\\| `([a-z0-9-]+)` \\| (error|warning|info) \\|")
        .matcher(page)
        .results()
        .forEach(
            row ->
                listed.put(row.group(1), Severity.valueOf(row.group(2).toUpperCase(Locale.ROOT))));

    assertThat(listed).isEqualTo(Code.all());
  }

  @Test
  void itGivesEveryConstantWithItsValuesAndRange() {
    for (Constant constant : Constant.values()) {
      assertThat(page)
          .contains(
              "| `%s` | %s | %s | %s | %s |"
                  .formatted(
                      constant.keyword(),
                      Literals.rounded(Profile.TOY.get(constant)),
                      Literals.rounded(Profile.REAL.get(constant)),
                      rangeOf(Field.of(constant)),
                      constant.description()));
    }
  }

  @Test
  void itGivesTheRangeOfEveryOtherNumber() {
    for (Field field :
        List.of(
            Field.PAR,
            Field.TILE,
            Field.LENGTH,
            Field.AMPLITUDE,
            Field.GATE_SPEED,
            Field.PHASE,
            Field.ANGLE,
            Field.SHOT_SPEED,
            Field.POWER,
            Field.TIME,
            Field.AIM,
            Field.SPEED_ERROR,
            Field.TIMING,
            Field.STIMP,
            Field.WEIGHT,
            Field.GRID_COLUMNS,
            Field.STAGE,
            Field.of(Dialling.SIDE))) {
      assertThat(page)
          .containsPattern("(?m)^\\| `" + field.keyword() + "\\b.*\\| " + rangeOf(field) + " \\|");
    }
  }

  @Test
  void itGivesEveryWordThatAClauseCanChoose() {
    for (Choice<?> choice :
        List.of(
            Choice.BASE,
            Choice.KIND,
            Choice.PAINT,
            Choice.SOUND,
            Choice.DECORATION,
            Choice.ROLE,
            Choice.GAME,
            Choice.STATISTIC,
            Choice.SECTION,
            Choice.FEATURE)) {
      assertThat(page).contains(choice.words().stream().map(word -> "`" + word + "`").toList());
    }
  }

  @Test
  void thePageOnDevicesGivesEveryDial() throws IOException {
    String devices = Files.readString(Golf.HOME.resolve("docs/devices.md"));
    for (DeviceKind kind : DeviceKind.values()) {
      assertThat(devices)
          .contains(
              kind.dials().stream()
                  .filter(dial -> !dial.equals(Gadget.ANGLE))
                  .map(
                      dial ->
                          "| `%s` | %s | %s | %s |"
                              .formatted(
                                  dial.keyword(),
                                  Literals.rounded(dial.standard()),
                                  rangeOf(Field.of(dial)),
                                  dial.description()))
                  .toList());
    }
  }

  @Test
  void itGivesEveryTileAndLimit() {
    for (Tile tile : Tile.values()) {
      assertThat(page).contains("`" + tile.glyph() + "`");
    }
    for (int limit :
        List.of(
            Limits.FILE_BYTES,
            Limits.TOKENS,
            Limits.BLOCKS,
            Profiles.MOST_GENERATIONS,
            Limits.MAP_SIDE,
            Limits.DEVICES,
            Limits.SHOTS,
            Limits.LANES,
            Limits.SECTIONS,
            Limits.SLOPES,
            Limits.FEATURES,
            Limits.FILES,
            Limits.FOLDER_ENTRIES)) {
      assertThat(page).contains(String.format(Locale.ROOT, " %,d ", limit));
    }
  }

  @Test
  void itsExamplesAreTidyAndHaveNoProblem() {
    assertThat(
            Pattern.compile("(?s)```golf\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> Golf.read(block.group(1))))
        .isNotEmpty()
        .allSatisfy(
            example -> {
              assertThat(example.problems()).isEmpty();
              assertThat(example.format().replacements()).as(example.text()).isEmpty();
            });
  }

  private static String rangeOf(Field field) {
    return Literals.number(field.least()) + " to " + Literals.number(field.greatest());
  }
}
