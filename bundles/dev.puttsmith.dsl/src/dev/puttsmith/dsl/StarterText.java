package dev.puttsmith.dsl;

import dev.puttsmith.dsl.edit.DeclarationWriter;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The text that new projects and new holes begin with. */
public final class StarterText {
  private static final String COURSE =
      """
      format 1
      use "holes"

      course %s %s {
        holes Opener, Corner
      }
      """;

  private static final String OPENER =
      """
      // One line is one row of tiles:
      //   . green   S tee    H cup      # wall block   _ void
      //   ~ water   z sand   O bumper   ^ v < > ramps  P p and Q q portals
      hole Opener "Opener" {
        par 2
        hint "Drag back from the ball and let go."
        map {
          .....
          ..H..
          .....
          z...z
          .....
          .....
          ..S..
          .....
        }
      }
      """;

  private static final String CORNER =
      """
      // This hole declares no par, so the suggested one is used.
      hole Corner "Round the Corner" {
        hint "Bank off the far rail."
        map {
          .......
          .H.....
          .......
          ___~...
          ____...
          ____...
          ____.S.
          ____...
        }
      }
      """;

  private static final String TILES =
      """
      // Surfaces of your own. The palette offers them in each file that uses this one.
      tile Ice { glyph "i" friction 0.3 colour "#bfe6f5" }
      tile Conveyor { glyph "=" push 3 angle 0 colour "#8d96a3" }
      tile Swamp { glyph "%" like sand drowns colour "#6b7a3a" }
      tile Sticky "Sticky wall" { glyph "*" like block bounce 0 grip 100% colour "#d96aa7" }
      tile OneWay "One-way wall" { glyph "!" like block oneway angle 0 colour "#58a6d6" }
      tile Brick { glyph "&" like block hits 2 colour "#b5523b" }
      """;

  private static final String USE_TILES = "use \"../tiles.golf\"\n\n";

  private static final String LANE =
      """
      hole %s {
        lane width 1.2 {
          straight length 1.5
          arc radius 1.5 turn 45
          straight length 1
          green radius 0.8
        }
      }
      """;

  private StarterText() {}

  /**
   * Writes a small project that passes every check, into a folder that is new or has no .golf file.
   *
   * @return the file to open first
   */
  public static Path project(Path folder, String title) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new FileAlreadyExistsException(folder.toString(), null, "is a file, not a folder");
    }
    if (Files.exists(folder) && !Project.at(folder).files().isEmpty()) {
      throw new FileAlreadyExistsException(folder.toString(), null, "already holds .golf files");
    }
    Path holes = Files.createDirectories(folder.resolve("holes"));
    Path first = write(holes.resolve("01-opener.golf"), USE_TILES + OPENER);
    write(holes.resolve("02-corner.golf"), USE_TILES + CORNER);
    write(folder.resolve("tiles.golf"), TILES);
    write(
        folder.resolve("course.golf"),
        COURSE.formatted(nameFor(title), LiteralSyntax.quoted(title)));
    return first;
  }

  /** A formatted hole with a tee and a cup on an empty green. */
  public static String hole(String name, String title, int width, int height) {
    if (width < 1 || height < 1 || width == 1 && height == 1) {
      throw new IllegalArgumentException("A map needs room for a tee and a cup");
    }
    char[][] rows = new char[height][width];
    for (char[] row : rows) {
      Arrays.fill(row, Tile.GREEN.glyph());
    }
    int margin = height > 3 ? 1 : 0;
    rows[margin][height > 1 ? width / 2 : width - 1] = Tile.CUP.glyph();
    rows[height - 1 - margin][height > 1 ? width / 2 : 0] = Tile.TEE.glyph();
    StringBuilder text = new StringBuilder("hole ").append(name);
    if (!title.isBlank()) {
      text.append(' ').append(LiteralSyntax.quoted(title));
    }
    text.append(" {\n  map {\n");
    for (char[] row : rows) {
      text.append("    ").append(row).append('\n');
    }
    return text.append("  }\n}\n").toString();
  }

  /** A formatted hole that is a short lane with a bend and a green. */
  public static String lane(String name, String title) {
    return LANE.formatted(name + (title.isBlank() ? "" : " " + LiteralSyntax.quoted(title)));
  }

  /** The text of a file that holds this hole, and itself declares all that the hole needs. */
  public static String fileOf(Hole hole, Path file) {
    return fileOf(file, writer -> writer.of(hole));
  }

  /** The same for a piece. */
  public static String fileOf(Piece piece, Path file) {
    return fileOf(file, writer -> writer.of(piece));
  }

  private static String fileOf(
      Path file, Function<DeclarationWriter, DeclarationWriter.DeclarationText> writing) {
    Path absolute = file.toAbsolutePath().normalize();
    return writing
        .apply(new DeclarationWriter(absolute, List.of()))
        .asFile(absolute, need -> Optional.empty());
  }

  /** The line by which a file uses another. */
  public static String use(Path used, Path file) {
    return "use " + LiteralSyntax.quoted(LiteralSyntax.relativePath(file, used)) + "\n";
  }

  /** A legal name that reads like the title: "Leap of faith!" gives LeapOfFaith. */
  public static String nameFor(String title) {
    StringBuilder name = new StringBuilder();
    boolean startsWord = true;
    for (int c : title.replaceAll("['’]", "").codePoints().toArray()) {
      boolean kept = c != '_' && isName("a" + Character.toString(c)) && !isSymbol(c);
      if (kept) {
        name.appendCodePoint(startsWord ? Character.toTitleCase(c) : c);
      }
      startsWord = !kept;
    }
    if (name.isEmpty()) {
      return "Untitled";
    }
    return isName(name.toString()) ? name.toString() : "No" + name;
  }

  /** Whether the text can be a name or a tag. */
  public static boolean isName(String text) {
    return Lexeme.in(text)
        .findFirst()
        .filter(first -> first.isWord() && first.text().equals(text))
        .isPresent();
  }

  private static boolean isSymbol(int c) {
    return !Character.isUnicodeIdentifierPart(c);
  }

  private static Path write(Path file, String text) throws IOException {
    return Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
  }
}
