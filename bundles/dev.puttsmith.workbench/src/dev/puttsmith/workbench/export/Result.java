package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportConflict.Obstacle;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.window.Notices;
import dev.puttsmith.workbench.window.Words;
import java.nio.file.Path;
import java.util.List;

/**
 * How an export ended, in words for the user.
 *
 * @param problems the errors that blocked it, or else the warnings about what was exported
 * @param replaceable the files that stopped it, if it could go on were they given up
 */
record Result(
    boolean exported, String message, List<Problem> problems, List<Obstacle> replaceable) {
  static Result done(String message, List<Problem> warnings) {
    String caveat = warnings.isEmpty() ? "" : ", with " + Wording.count(warnings.size(), "warning");
    return new Result(true, message + caveat, warnings, List.of());
  }

  static Result failed(String reason) {
    return new Result(false, reason, List.of(), List.of());
  }

  static Result blocked(List<Problem> errors) {
    String verb = errors.size() == 1 ? " blocks" : " block";
    String message = Wording.count(errors.size(), "error") + verb + " the export";
    return new Result(false, message, errors, List.of());
  }

  static Result stopped(Path root, ExportConflict conflict) {
    List<Obstacle> all = conflict.obstacles();
    Obstacle worst =
        all.stream().filter(each -> !each.reason().canBeForced()).findFirst().orElse(all.get(0));
    String message =
        "Not exported: " + Words.from(root, worst.file()) + " " + worst.reason().words();
    return conflict.canBeForced()
        ? new Result(false, message, List.of(), all)
        : failed(message + ". Choose another folder");
  }

  static String line(Path root, Problem problem) {
    return Words.from(root, problem.file()) + ":" + problem.line() + ": " + problem.message();
  }

  List<Path> replaceableFiles() {
    return replaceable.stream().map(Obstacle::file).toList();
  }

  /** The status line has room for the first warning; Problems lists them all. */
  void postTo(Notices notices) {
    if (exported && !problems.isEmpty()) {
      notices.post(Severity.WARNING, message + ". " + problems.get(0).message());
    } else {
      notices.post(exported ? Severity.INFO : Severity.ERROR, message);
    }
  }
}
