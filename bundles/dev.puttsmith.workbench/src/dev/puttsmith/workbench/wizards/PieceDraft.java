package dev.puttsmith.workbench.wizards;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.PieceTemplates;
import dev.puttsmith.workbench.widgets.wizards.HoleDraft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;

/** A piece that is about to be made, with a name and a file that nothing else has. */
record PieceDraft(HoleDraft place, PieceRole role, List<String> tags, int side) {
  /** Beside the project's last piece, or else in a folder for pieces. */
  static Path usualFolder(Path root, List<PieceSource> pieces) {
    return pieces.stream()
        .map(piece -> piece.snapshot().file().getParent())
        .filter(folder -> folder.startsWith(root))
        .reduce((earlier, later) -> later)
        .orElse(root.resolve("pieces"));
  }

  /**
   * Writes a straight lane. It uses the files with tiles and presets that the pieces beside it use,
   * so that its palette is theirs.
   */
  void write(Project project, List<PieceSource> pieces) throws IOException {
    Path folder = place.file().getParent();
    Piece starter = PieceTemplates.starter(place.name(), role, side);
    Piece titled = starter.withBody(starter.body().withTitle(place.title())).withTags(tags);
    String uses =
        pieces.stream()
            .map(PieceSource::snapshot)
            .filter(file -> folder.equals(file.file().getParent()))
            .flatMap(file -> file.used().stream())
            .filter(used -> !used.startsWith(folder))
            .distinct()
            .sorted()
            .map(used -> StarterText.use(used, place.file()))
            .collect(Collectors.joining());
    Files.createDirectories(folder);
    Files.writeString(
        place.file(),
        uses + (uses.isEmpty() ? "" : "\n") + project.fileOf(titled, place.file()),
        StandardOpenOption.CREATE_NEW);
  }
}
