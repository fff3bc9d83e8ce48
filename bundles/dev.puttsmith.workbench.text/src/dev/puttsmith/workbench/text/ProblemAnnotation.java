package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.jface.text.source.Annotation;

/** A problem in the viewer's annotation model; its type is its severity. */
final class ProblemAnnotation extends Annotation {
  private final Problem problem;

  ProblemAnnotation(Problem problem) {
    super(problem.severity().word(), false, problem.message());
    this.problem = problem;
  }

  static Role roleOf(Severity severity) {
    return switch (severity) {
      case ERROR -> Role.ERROR;
      case WARNING -> Role.WARNING;
      case INFO -> Role.INFO;
    };
  }

  Problem problem() {
    return problem;
  }
}
