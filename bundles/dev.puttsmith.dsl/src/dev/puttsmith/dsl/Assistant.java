package dev.puttsmith.dsl;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What an editor offers around the caret, for the project's current text of a file. The workbench
 * and the language server both get it from here.
 */
public interface Assistant {
  /** How a stretch of text is shown. */
  enum Style {
    KEYWORD,
    NAME,
    NUMBER,
    STRING,
    COMMENT,
    /** A whole map row; editors colour each tile in it by its glyph. */
    ROW
  }

  /** A styled stretch. */
  record Highlight(Span span, Style style) {}

  /**
   * A proposal.
   *
   * @param text with line ends and indentation that fit the file
   * @param stops the parts of {@code text} to fill in, in tab order; none unless it is a template
   */
  record Completion(
      String label, String documentation, Span replaces, String text, List<Span> stops) {}

  /** What a tile, a keyword or a name means; the body is plain text. */
  record Hover(Span span, String title, String body) {}

  /** A place in some file. */
  record Location(Path file, Span span) {}

  /** A rename cannot be made; the message says why. */
  final class RenameRefused extends Exception {
    private static final long serialVersionUID = 1L;

    public RenameRefused(String message) {
      super(message);
    }
  }

  /** Needs only the lexer, so it can follow every key. */
  List<Highlight> highlights(String text);

  List<Completion> completions(Path file, int offset) throws IOException;

  Optional<Hover> hover(Path file, int offset) throws IOException;

  /** Where the name, or the file of a {@code use}, at this offset is defined. */
  Optional<Location> definition(Path file, int offset) throws IOException;

  /** One edit for each file of the project that holds the name at this offset. */
  List<Edit> rename(Path file, int offset, String newName) throws IOException, RenameRefused;

  /** Comments out the lines that the selection touches, or brings them back. */
  Edit toggleComment(Path file, Span selection) throws IOException;

  /** The blocks and comments of several lines. */
  List<Span> folds(Path file) throws IOException;
}
