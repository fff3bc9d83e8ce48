package dev.puttsmith.dsl.index;

import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a text that cannot be parsed may have been meant to say. Its letters are all there is to go
 * by, so the answers err towards yes. They only withhold follow-up messages and refuse risky edits.
 */
public record DamagedText(SourceFile source) {
  private static final Pattern COURSE = Pattern.compile("(?i)course");
  private static final Pattern PIECE_OR_RUN = Pattern.compile("(?i)\\b(piece|run)\\b");
  private static final Pattern USE = Pattern.compile("(?i)\\buse\\b");
  private static final String QUOTED =
      "(?:[\\s\\h]++|//.*+|/\\*.*?\\*/){0,9}[\"“-„]([^\"“”\\r\\n]+)";
  private static final Pattern USED_PATH = Pattern.compile("(?i)\\buse" + QUOTED);
  private static final Pattern ANY_PATH =
      Pattern.compile("(?i)\\b(?:use|picture|model|sound\\s+\\w+)" + QUOTED);

  /** Only ASCII can be made out in a file that is not UTF-8. */
  public boolean mayMention(String word) {
    return source.isMalformed() && word.chars().anyMatch(letter -> letter > 127)
        || source.text().contains(word);
  }

  /** The damage may have taken the declaration itself, or the {@code use} that leads to it. */
  boolean mayDeclare(String name) {
    return mayMention(name) || has(USE);
  }

  boolean mayHoldPiecesOrRuns() {
    return has(PIECE_OR_RUN);
  }

  /** Whether it names a course and a hole, and uses that hole's file. */
  boolean mayList(String hole, Path home) {
    return mayMention(hole)
        && has(COURSE)
        && pathsAfter(USED_PATH)
            .flatMap(path -> source.resolve(path).stream())
            .anyMatch(home::startsWith);
  }

  /** All that looks like the path of a {@code use} or of art. */
  public Stream<String> paths() {
    return pathsAfter(ANY_PATH);
  }

  private boolean has(Pattern word) {
    return word.matcher(source.text()).find();
  }

  private Stream<String> pathsAfter(Pattern keyword) {
    return keyword.matcher(source.text()).results().map(found -> found.group(1).replace('\\', '/'));
  }
}
