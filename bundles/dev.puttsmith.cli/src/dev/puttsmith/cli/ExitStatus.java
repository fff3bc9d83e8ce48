package dev.puttsmith.cli;

import dev.puttsmith.dsl.Problem;
import java.util.List;

/** How a command ends. The exit code is the ordinal. */
enum ExitStatus {
  FINE,
  INPUT_HAS_ERRORS,
  /** Also for a file that cannot be read or written. */
  WRONG_CALL;

  static ExitStatus of(List<Problem> problems) {
    return problems.stream().anyMatch(Problem::isError) ? INPUT_HAS_ERRORS : FINE;
  }

  ExitStatus orWorse(ExitStatus other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
