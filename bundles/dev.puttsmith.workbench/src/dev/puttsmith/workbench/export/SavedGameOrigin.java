package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.exchange.web.LiveGame;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Supplies the browser's game from the saved files: what was last exported from the project, or
 * else the first thing that could be.
 */
record SavedGameOrigin(ExportOrder order) implements LiveGame.GameSource {
  @Override
  public List<Path> files() throws IOException {
    return Project.at(order.root()).files();
  }

  @Override
  public LiveGame.GameSnapshot read() {
    Project project = Project.at(order.root());
    List<Snapshot> saved;
    try {
      saved = ExportOrder.filesOf(project);
    } catch (IOException failure) {
      return LiveGame.GameSnapshot.failed(
          "The project cannot be read: " + IoMessages.reason(failure));
    }
    List<ExportSubject> subjects = ExportSubject.in(order.root(), saved);
    if (subjects.isEmpty()) {
      return LiveGame.GameSnapshot.failed("This project has no hole to play yet");
    }
    ExportSubject subject =
        subjects.stream()
            .filter(each -> each.key().equals(order.subject()))
            .findFirst()
            .orElse(subjects.get(0));
    CheckedGame checked =
        subject.errors().isEmpty()
            ? subject.release().apply(SolverProgress.NONE)
            : CheckedGame.blocked(subject.errors());
    return new LiveGame.GameSnapshot(
        checked.game(),
        checked.errors().stream().map(error -> ExportOutcome.line(order.root(), error)).toList(),
        checked.warnings().stream()
            .map(warning -> ExportOutcome.line(order.root(), warning))
            .toList(),
        List.copyOf(project.consulted()));
  }
}
