package dev.puttsmith.dsl.ide;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.assist.GolfAssistant;
import dev.puttsmith.dsl.project.DefaultProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The editor services without Xtext's types, for the project's current text of a file. Any thread
 * may call it, but a call may parse, or wait for a parse.
 */
public interface EditorAssistant {
  /**
   * A proposal.
   *
   * @param text with line ends and indentation that fit the file
   * @param stops the parts of {@code text} to fill in, in tab order, which is that of the text
   */
  record Completion(
      Kind kind, String label, String documentation, Span replaces, String text, List<Span> stops) {
    /** What is proposed. */
    public enum Kind {
      KEYWORD,
      TEMPLATE,
      NAME,
      FILE,
      TILE
    }
  }

  /** What a tile, a keyword or a name means; the body is plain text. */
  record Hover(Span span, String title, String body) {}

  /** Leads from a span of the text in hand to a span in some file. */
  record Link(Span from, Path file, Span span) {}

  static EditorAssistant of(Project project) {
    return new GolfAssistant((DefaultProject) project);
  }

  /** The blocks and comments of several lines, by their starts. */
  List<Span> folds(Path file) throws IOException;

  /** What fits at the offset, best first. */
  List<Completion> completions(Path file, int offset) throws IOException;

  Optional<Hover> hover(Path file, int offset) throws IOException;

  /** Where the name, or the file of a {@code use}, at this offset is defined. */
  Optional<Link> definition(Path file, int offset) throws IOException;

  /** The name at this offset, if it can be renamed. */
  Span renamable(Path file, int offset) throws IOException, RenameRefused;

  /** One edit for each file of the project that holds the name at this offset. */
  List<FileEdit> rename(Path file, int offset, String newName) throws IOException, RenameRefused;

  /** Each place in the project that holds the name at this offset. */
  List<Link> references(Path file, int offset) throws IOException, RenameRefused;
}
