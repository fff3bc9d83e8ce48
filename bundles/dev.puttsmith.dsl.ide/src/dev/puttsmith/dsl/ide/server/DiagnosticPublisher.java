package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** Publishes the open files' problems: validation's at once, the draft par check's as they come. */
@Singleton
final class DiagnosticPublisher implements AutoCloseable {
  private static final long TYPING_PAUSE_MILLIS = 300;

  private record Published(Snapshot snapshot, List<Problem> problems) {}

  private final LspProjectManager projects;

  private final Map<Path, Published> published = new HashMap<>();
  private final Map<Hole, ParReport> reports = new HashMap<>();
  private final ScheduledExecutorService background = Executors.newSingleThreadScheduledExecutor();
  private volatile long round;
  private LanguageClient client;

  @Inject
  DiagnosticPublisher(LspProjectManager projects) {
    this.projects = projects;
  }

  synchronized void connect(LanguageClient newClient) {
    client = newClient;
  }

  /** Reads the open files again, and cancels the par checks of their older texts. */
  synchronized void update() {
    long thisRound = ++round;
    List<Snapshot> snapshots = projects.openFiles().stream().map(projects::snapshot).toList();
    List<HoleSource> holes = snapshots.stream().flatMap(DiagnosticPublisher::checkable).toList();
    reports.keySet().retainAll(holes.stream().map(HoleSource::hole).collect(Collectors.toSet()));
    snapshots.forEach(this::publish);
    for (HoleSource hole : holes) {
      if (!reports.containsKey(hole.hole()) && !background.isShutdown()) {
        background.schedule(
            () -> check(hole, thisRound), TYPING_PAUSE_MILLIS, TimeUnit.MILLISECONDS);
      }
    }
  }

  synchronized void withdraw(String uri) {
    round++;
    published.remove(LenientUriExtensions.pathOf(uri));
    client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
  }

  synchronized List<Problem> problemsOf(Snapshot snapshot) {
    Stream<Problem> ofPar =
        checkable(snapshot)
            .filter(hole -> reports.containsKey(hole.hole()))
            .flatMap(hole -> hole.problemsOf(reports.get(hole.hole())).stream());
    return Stream.concat(snapshot.problems().stream(), ofPar).toList();
  }

  @Override
  public synchronized void close() {
    round++;
    background.shutdownNow();
  }

  static Diagnostic diagnosticOf(Problem problem, LspDocument document) {
    DiagnosticSeverity severity =
        switch (problem.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(
        document.rangeOf(problem.span()), problem.message(), severity, "puttsmith", problem.code());
  }

  private static Stream<HoleSource> checkable(Snapshot snapshot) {
    return snapshot.holes().stream().filter(hole -> !snapshot.hasSyntaxError() && hole.playable());
  }

  private void check(HoleSource hole, long ownRound) {
    SolverProgress progress =
        new SolverProgress() {
          @Override
          public void reached(double share) {}

          @Override
          public boolean cancelled() {
            return round != ownRound;
          }
        };
    if (progress.cancelled()) {
      return;
    }
    try {
      ParReport report = ParCheck.draft().run(hole.hole(), progress);
      synchronized (this) {
        if (!progress.cancelled()) {
          reports.put(hole.hole(), report);
          publish(hole.snapshot());
        }
      }
    } catch (RuntimeException e) {
      if (!progress.cancelled()) {
        System.err.println("The par check of " + hole.hole().name() + " failed: " + e);
      }
    }
  }

  private void publish(Snapshot snapshot) {
    Published now = new Published(snapshot, problemsOf(snapshot));
    if (!now.equals(published.put(snapshot.file(), now))) {
      LspDocument document = new LspDocument(snapshot.text());
      client.publishDiagnostics(
          new PublishDiagnosticsParams(
              projects.uriOf(snapshot.file()),
              now.problems().stream().map(problem -> diagnosticOf(problem, document)).toList()));
    }
  }
}
