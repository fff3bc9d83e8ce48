package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.window.Notices;
import dev.puttsmith.workbench.window.Words;
import java.nio.file.Path;
import java.util.List;

/** How an export ended, in words for the user, with the errors that blocked it. */
record Result(boolean exported, String message, List<Problem> errors) {
  static Result done(String message) {
    return new Result(true, message, List.of());
  }

  static Result failed(String reason) {
    return new Result(false, reason, List.of());
  }

  static Result blocked(List<Problem> errors) {
    String verb = errors.size() == 1 ? " blocks" : " block";
    return new Result(false, Wording.count(errors.size(), "error") + verb + " the export", errors);
  }

  static String line(Path root, Problem error) {
    return Words.from(root, error.file()) + ":" + error.line() + ": " + error.message();
  }

  void postTo(Notices notices) {
    notices.post(exported ? Severity.INFO : Severity.ERROR, message);
  }
}
