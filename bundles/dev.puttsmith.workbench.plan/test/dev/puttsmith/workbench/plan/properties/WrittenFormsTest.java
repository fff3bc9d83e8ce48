package dev.puttsmith.workbench.plan.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.InvalidEditException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each form, from what is typed into it to the text of the file. */
class WrittenFormsTest {
  private static final String TEXT =
      """
      preset Kicker { bumper radius 0.6 }

      piece Elbow {
        role green
        clear (1, 1) to (1, 1)
        map {
          #.#
          #..
          ###
        }
        place Kicker at (1, 1) // in the bend
        portal A at (1, 0) to (2, 1)
        portal B at (1, 0.5) to (1.5, 1)
        bank at (0.5, 0.5) to (1.5, 1.5)
        pad at (1, 1)
        fan at (1, 1)
        wheel at (1, 1)
        windmill at (1, 1)
        pickup at (1, 1)
      }
      """;

  @TempDir private Path folder;
  private PieceSource source;

  @BeforeEach
  void read() throws IOException {
    Path file = Files.writeString(folder.resolve("elbow.golf"), TEXT);
    source = Project.at(folder).snapshot(file).pieces().get(0);
  }

  private List<FormEntry> entries(OptionalInt device) {
    return PropertyForm.of(
            source.hole(), Optional.of(source.piece()), new HolePick(List.of(), device, this))
        .entries();
  }

  private String after(OptionalInt device, String label, String given) throws InvalidEditException {
    FormEntry entry =
        entries(device).stream().filter(each -> each.label().equals(label)).findFirst().get();
    return entry.reader().read(given).editOf(source, label).orElseThrow().appliedTo(TEXT);
  }

  @Test
  void anEntryThatIsGivenItsOwnValueWritesNothing() throws InvalidEditException {
    for (int i = -1; i < source.hole().devices().size(); i++) {
      for (FormEntry entry : entries(i < 0 ? OptionalInt.empty() : OptionalInt.of(i))) {
        assertThat(entry.reader().read(entry.value()).editOf(source, ""))
            .as(entry.label())
            .isEmpty();
      }
    }
  }

  @Test
  void aPiecesOwnClausesAreWritten() throws InvalidEditException {
    assertThat(after(OptionalInt.empty(), "Role", "finish"))
        .isEqualTo(TEXT.replace("green", "finish"));
    assertThat(after(OptionalInt.empty(), "Tags", " easy,wet  easy")).contains("tags easy, wet\n");
    assertThat(after(OptionalInt.empty(), "Weight", "2.5")).contains("weight 2.5\n");
    assertThat(after(OptionalInt.empty(), "Turns", "yes"))
        .contains("turns")
        .doesNotContain("mirrors");
  }

  @Test
  void aGrownPieceKeepsItsDevicesAndClearingsOnTheirTiles() throws InvalidEditException {
    assertThat(after(OptionalInt.empty(), "Side", "5"))
        .containsSubsequence(
            "clear (2, 2)", "__.__", "_#.#_", "_#...", "place Kicker at (2, 2) // in the bend");
  }

  @Test
  void aDeviceFromAPresetStaysOne() throws InvalidEditException {
    assertThat(after(OptionalInt.of(0), "Kick", "2"))
        .isEqualTo(TEXT.replace("(1, 1) //", "(1, 1) kick 2 //"));
  }

  @Test
  void aPortalPairIsMadeOneWayAndGivenAnExit() throws InvalidEditException {
    assertThat(after(OptionalInt.of(1), "One way", "yes")).contains("to (2, 1) oneway\n");
    assertThat(after(OptionalInt.of(1), "Exit", "90")).contains("to (2, 1) exit 90\n");
  }

  @Test
  void whatValidationWouldRejectIsRefused() {
    assertThatThrownBy(() -> after(OptionalInt.of(1), "Name", "B"))
        .hasMessage("Something else here is named B");
    assertThatThrownBy(() -> after(OptionalInt.empty(), "Tags", "easy, 2x"))
        .hasMessageContaining("'2x' cannot be a tag");
    assertThatThrownBy(() -> after(OptionalInt.of(8), "Health", "1.5"))
        .hasMessage("Health must be a whole number from 1 to 100");
  }
}
