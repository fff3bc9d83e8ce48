package dev.puttsmith.workbench.wizards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PieceDraftTest {
  @TempDir private Path root;

  @ParameterizedTest
  @EnumSource(PieceRole.class)
  void aNewPieceIsSoundAndSeesTheTilesOfThoseBesideIt(PieceRole role) throws IOException {
    Path folder = Files.createDirectory(root.resolve("pieces"));
    Files.writeString(root.resolve("tiles.golf"), "tile Ice { glyph \"i\" like green }\n");
    Path older =
        Files.writeString(
            folder.resolve("lane.golf"),
            "use \"../tiles.golf\"\npiece Lane {\n role green\n map {\n#i#\n#i#\n#i#\n}\n}\n");
    Snapshot lane = Project.at(root).snapshot(older);
    HoleDraft place =
        HoleDraft.titled("\"Lane\"", PieceDraft.usualFolder(root, lane.pieces()), List.of(lane));

    new PieceDraft(place, role, List.of("easy"), 16).write(Project.at(root), lane.pieces());

    PieceSource made = Project.at(root).snapshot(folder.resolve("lane-2.golf")).pieces().get(0);
    assertThat(made.errors()).isEmpty();
    assertThat(made.piece())
        .extracting(Piece::name, Piece::role, Piece::side)
        .containsExactly("Lane2", role, 16);
    assertThat(made.hole().title()).isEqualTo("\"Lane\"");
    assertThat(made.hole().map().knows('i')).isTrue();
    assertThat(made.snapshot().format().replacements()).isEmpty();
  }
}
