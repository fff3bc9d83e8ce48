package dev.puttsmith.dsl;

import dev.puttsmith.dsl.edit.DeclarationWriter;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.pieces.Piece;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text that new holes and other declarations begin with. */
public final class StarterText {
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

  /** The keywords of the declarations that have a form. */
  public static final List<String> DECLARATIONS =
      List.of(
          "tile",
          "entity",
          "preset",
          "theme",
          "physics",
          "player",
          "course",
          "run",
          "golfer",
          "club",
          "artifact",
          "consequence",
          "encounter",
          "achievement");

  private static final Map<String, String> NEEDED =
      Map.of("preset", "bumper", "encounter", "game breakout", "achievement", "goal wins 1");

  private StarterText() {}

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

  /**
   * The least that a declaration can be, with some clauses. A theme, a profile and a player have no
   * title.
   */
  public static String declaration(
      String keyword, String name, String title, List<String> clauses) {
    boolean titled =
        !title.equals(name) && !List.of("theme", "physics", "player").contains(keyword);
    return Stream.concat(Stream.ofNullable(NEEDED.get(keyword)), clauses.stream())
        .map(clause -> "  " + clause + "\n")
        .collect(
            Collectors.joining(
                "",
                keyword + " " + name + (titled ? " " + LiteralSyntax.quoted(title) : "") + " {\n",
                "}\n"));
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

  /** The text itself if it can be a name, and else one that reads like it. */
  public static String legalName(String text) {
    return isName(text) ? text : nameFor(text);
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
}
