package dev.puttsmith.game;

/**
 * What a check finds in a design. It says where in terms of the design, such as a cell or a lane;
 * the language then gives it a place in the text.
 */
public interface DesignProblem {
  ProblemKind kind();

  /** The cause and the way out, without a full stop. */
  String message();

  default boolean isError() {
    return kind().severity() == Severity.ERROR;
  }
}
