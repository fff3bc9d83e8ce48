package dev.puttsmith.dsl;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Severity;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Something wrong, or worth knowing, at a place in a file.
 *
 * @param line from 1
 * @param column from 1
 * @param hole the name of the hole or the piece that it is in
 * @param cells the cells of that hole's map that it is about
 * @param fixes quick fixes, best first
 */
public record Problem(
    Path file,
    Span span,
    int line,
    int column,
    Severity severity,
    String code,
    String message,
    Optional<String> hole,
    List<Cell> cells,
    List<FileEdit> fixes) {
  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** Whether it says that the file is not UTF-8, and must be converted before anything else. */
  public boolean isOfEncoding() {
    return code.equals(ProblemCode.NOT_UTF_8.code());
  }
}
