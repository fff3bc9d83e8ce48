package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.exchange.web.LiveGame;
import dev.puttsmith.solver.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Supplies the browser's game from the saved files: what was last exported from the project, or else the first thing that could be. */
record SavedGame(Order order) implements LiveGame.Origin {
  @Override
  public List<Path> files() throws IOException {
    return Project.at(order.root()).files();
  }

  @Override
  public LiveGame.Edition read() {
    Project project = Project.at(order.root());
    List<Snapshot> saved;
    try {
      saved = Order.filesOf(project);
    } catch (IOException failure) {
      return LiveGame.Edition.failed("The project cannot be read: " + Trouble.reason(failure));
    }
    List<Subject> subjects = Subject.in(order.root(), saved);
    if (subjects.isEmpty()) {
      return LiveGame.Edition.failed("This project has no hole to play yet");
    }
    Subject subject =
        subjects.stream()
            .filter(each -> each.key().equals(order.subject()))
            .findFirst()
            .orElse(subjects.get(0));
    Release release =
        subject.errors().isEmpty()
            ? subject.release().apply(Progress.NONE)
            : Release.blocked(subject.errors());
    return new LiveGame.Edition(
        release.game(),
        release.errors().stream().map(error -> Result.line(order.root(), error)).toList(),
        release.warnings().stream().map(warning -> Result.line(order.root(), warning)).toList(),
        List.copyOf(project.consulted()));
  }
}
