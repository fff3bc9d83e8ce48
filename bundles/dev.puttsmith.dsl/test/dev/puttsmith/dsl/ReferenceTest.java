package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.BankDials;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.PipeDials;
import dev.puttsmith.game.PlatformDials;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/language.md true. */
class ReferenceTest {
  private final String page;

  ReferenceTest() throws IOException {
    page = Files.readString(GolfTexts.HOME.resolve("docs/language.md"));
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

    assertThat(listed).isEqualTo(ProblemCode.all());
  }

  @Test
  void itGivesEveryConstantWithItsValuesAndRange() {
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      assertThat(page)
          .contains(
              "| `%s` | %s | %s | %s | %s |"
                  .formatted(
                      constant.keyword(),
                      LiteralSyntax.rounded(PhysicsProfile.TOY.get(constant)),
                      LiteralSyntax.rounded(PhysicsProfile.REAL.get(constant)),
                      rangeOf(
                          NumberField.dialOf(MGolfPackage.Literals.PHYSICS, constant.keyword())
                              .orElseThrow()),
                      constant.description()));
    }
  }

  @Test
  void itGivesTheRangeOfEveryOtherNumber() {
    for (NumberField field :
        Stream.concat(
                Stream.of(
                        MGolfPackage.Literals.HOLE__PAR,
                        MGolfPackage.Literals.PLAYABLE__TILE,
                        MGolfPackage.Literals.PHYSICS__STIMP,
                        MGolfPackage.Literals.PIECE__WEIGHT,
                        MGolfPackage.Literals.RUN__COLUMNS,
                        MGolfPackage.Literals.STAGE__FROM,
                        MGolfPackage.Literals.RUN__SIDE)
                    .map(NumberField::of),
                Stream.of(
                        MGolfPackage.Literals.GATE,
                        MGolfPackage.Literals.SHOT,
                        MGolfPackage.Literals.PLAYER)
                    .flatMap(owner -> NumberField.dialsOf(owner).stream()))
            .toList()) {
      assertThat(page)
          .containsPattern("(?m)^\\| `" + field.keyword() + "\\b.*\\| " + rangeOf(field) + " \\|");
    }
  }

  @Test
  void itGivesEveryWordThatAClauseCanChoose() {
    for (WordChoice<?> choice :
        List.of(
            WordChoice.BASE,
            WordChoice.KIND,
            WordChoice.PAINT,
            WordChoice.SOUND,
            WordChoice.DECORATION,
            WordChoice.ROLE,
            WordChoice.GAME,
            WordChoice.STATISTIC,
            WordChoice.SECTION,
            WordChoice.FEATURE)) {
      assertThat(page).contains(choice.words().stream().map(word -> "`" + word + "`").toList());
    }
  }

  @Test
  void thePagesOnDevicesGiveEveryDial() throws IOException {
    String pages =
        Files.readString(GolfTexts.HOME.resolve("docs/devices.md"))
            + Files.readString(GolfTexts.HOME.resolve("docs/shapes.md"));
    Stream.concat(
            Stream.of(DeviceKind.values()).map(DeviceKind::dials),
            Stream.of(
                BankDials.DIALS,
                PortalPairDials.DIALS,
                PipeDials.DIALS,
                PlatformDials.DIALS,
                SwitchDials.DIALS,
                TileDials.DIALS))
        .flatMap(List::stream)
        .filter(dial -> !dial.equals(DirectedGadgetDials.ANGLE))
        .map(
            dial ->
                "| `%s` | %s | %s to %s | %s |"
                    .formatted(
                        dial.keyword(),
                        LiteralSyntax.rounded(dial.standard()),
                        LiteralSyntax.number(dial.least()),
                        LiteralSyntax.number(dial.greatest()),
                        dial.description()))
        .forEach(row -> assertThat(pages).contains(row));
  }

  @Test
  void itGivesEveryTileAndLimit() {
    for (Tile tile : Tile.values()) {
      assertThat(page).contains("`" + tile.glyph() + "`");
    }
    for (int limit :
        List.of(
            SizeLimits.FILE_BYTES,
            SizeLimits.TOKENS,
            SizeLimits.BLOCKS,
            ProfileTranslator.MAX_EXTENDS_DEPTH,
            SizeLimits.MAP_SIDE,
            HoleLimits.DEVICES,
            SizeLimits.SHOTS,
            HoleLimits.LANES,
            HoleLimits.SECTIONS,
            HoleLimits.SLOPES,
            SizeLimits.FEATURES,
            SizeLimits.FILES,
            SizeLimits.FOLDER_ENTRIES)) {
      assertThat(page).contains(String.format(Locale.ROOT, " %,d ", limit));
    }
  }

  @Test
  void itsExamplesAreTidyAndHaveNoProblem() {
    assertThat(
            Pattern.compile("(?s)```golf\n(.*?)```")
                .matcher(page)
                .results()
                .map(block -> GolfTexts.read(block.group(1))))
        .isNotEmpty()
        .allSatisfy(
            example -> {
              assertThat(example.problems()).isEmpty();
              assertThat(example.format().replacements()).as(example.text()).isEmpty();
            });
  }

  private static String rangeOf(NumberField field) {
    return LiteralSyntax.number(field.least()) + " to " + LiteralSyntax.number(field.greatest());
  }
}
