package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.themes.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PieceEditTest {
  private static final String MAP = "  map {\n    ...\n    ...\n    ...\n  }\n}\n";

  private static void assertBecomes(String before, String after) {
    String text = "piece A {\n" + before + MAP;
    String wanted = "piece A {\n" + after + MAP;

    assertThat(pieceIn(text).editTo("Edit", pieceIn(wanted).piece()).appliedTo(text))
        .isEqualTo(wanted);
  }

  private static PieceSource pieceIn(String text) {
    return GolfTexts.read(text).pieces().get(0);
  }

  @Test
  void clausesComeAndGoInTheirUsualOrder() {
    String all = "  tags a, b\n  turns\n  mirrors\n  clear (0, 0)\n  clear (1, 1) to (2, 2)\n";

    assertBecomes("", "  role start\n" + all.replace("  turns", "  weight 0.5\n  turns"));
    assertBecomes(all, "");
  }

  @Test
  void wordsChangeInPlace() {
    assertBecomes("  ROLE start // x\n", "  ROLE finish // x\n");
    assertBecomes("  tags a, /* x */ b\n", "  tags c, /* x */ b, d\n");
    assertBecomes("  tags a, b, c // x\n", "  tags a // x\n");
    assertBecomes("  clear (0,0) // x\n", "  clear (1,0) to (2, 2) // x\n");
  }

  @Test
  void whatAPieceCannotSayIsLeftOut() {
    PieceSource source = pieceIn("piece A {\n" + MAP);
    Hole wanted = source.hole().withPar(OptionalInt.of(2)).withHint("Go").withTileMetres(2);

    assertThat(source.editTo("Edit", wanted).replacements()).isEmpty();
  }

  @Test
  void aGeneratedHoleIsWrittenWithAllThatItNeeds(@TempDir Path folder) throws IOException {
    String rules =
        RunSampleText.TEXT.replace("  blocking\n", "  physics Felt\n")
            + "physics Felt { friction 2 }\n";
    Path home = Files.writeString(folder.resolve("runs.golf"), rules);
    Path file = folder.resolve("kept.golf");
    Project project = Project.at(folder);
    Hole hole =
        new HoleGenerator(project.snapshot(home).runs().get(0).run().recipe())
            .generate(3, 1)
            .hole();

    String alone = StarterText.fileOf(hole, file);
    String beside = project.fileOf(hole, file);
    String appended = project.add(home, hole).appliedTo(rules);

    assertThat(alone).contains("tile Ice", "theme Dusk {", "physics Felt extends toy");
    assertThat(beside).startsWith("use \"runs.golf\"\n\nhole ");
    assertThat(appended).startsWith(rules + "\nhole ").contains("place Kicker");
    for (String text : List.of(alone, beside, appended)) {
      project.put(file, text, 1);
      Snapshot read = project.snapshot(file);
      assertThat(read.holes().get(0).errors()).isEmpty();
      assertThat(read.holes().get(0).hole()).isEqualTo(hole);
      assertThat(read.format().replacements()).as(text).isEmpty();
    }
  }

  @Test
  void aPieceThatIsAddedToAFileReadsBackTheSame(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("all.golf"), RunSampleText.TEXT);
    Path file = Files.writeString(folder.resolve("more.golf"), "// More.\r\n");
    Project project = Project.at(folder);
    Piece lane = project.snapshot(folder.resolve("all.golf")).pieces().get(1).piece();
    Piece copy = lane.withBody(lane.body().withName("Copy").withTheme(Theme.TOY));

    String text = project.add(file, copy).appliedTo("// More.\r\n");
    project.put(file, text, 1);

    assertThat(text).contains("use \"all.golf\"\r\n").doesNotContainPattern("[^\r]\n");
    assertThat(project.snapshot(file).pieces().get(0).piece()).isEqualTo(copy);
  }
}
