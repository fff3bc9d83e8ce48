package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportConflict.Obstacle;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.StatusNotices;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.List;

/**
 * How an export ended, in words for the user.
 *
 * @param errors those that blocked it
 * @param replaceable the files that stopped it, if replacing them would let it go on
 */
record ExportOutcome(
    Severity severity, String message, List<Problem> errors, List<Obstacle> replaceable) {
  /** The status line has room for the first warning; Problems lists the rest. */
  static ExportOutcome done(String message, List<String> warnings) {
    if (warnings.isEmpty()) {
      return new ExportOutcome(Severity.INFO, message, List.of(), List.of());
    }
    String count = NumberWording.count(warnings.size(), "warning");
    return new ExportOutcome(
        Severity.WARNING,
        message + ", with " + count + ": " + warnings.get(0),
        List.of(),
        List.of());
  }

  static ExportOutcome failed(String reason) {
    return new ExportOutcome(Severity.ERROR, reason, List.of(), List.of());
  }

  static ExportOutcome blocked(List<Problem> errors) {
    String verb = errors.size() == 1 ? " blocks" : " block";
    String message = NumberWording.count(errors.size(), "error") + verb + " the export";
    return new ExportOutcome(Severity.ERROR, message, errors, List.of());
  }

  static ExportOutcome stopped(Path root, ExportConflict conflict) {
    List<Obstacle> all = conflict.obstacles();
    Obstacle worst =
        all.stream().filter(each -> !each.reason().canBeForced()).findFirst().orElse(all.get(0));
    String message =
        "Not exported: " + UiTexts.from(root, worst.file()) + " " + worst.reason().words();
    return conflict.canBeForced()
        ? new ExportOutcome(Severity.ERROR, message, List.of(), all)
        : failed(message + ". Choose another folder");
  }

  static String line(Path root, Problem problem) {
    return UiTexts.from(root, problem.file()) + ":" + problem.line() + ": " + problem.message();
  }

  List<Path> replaceableFiles() {
    return replaceable.stream().map(Obstacle::file).toList();
  }

  boolean exported() {
    return severity != Severity.ERROR;
  }

  void postTo(StatusNotices notices) {
    notices.post(severity, message);
  }
}
