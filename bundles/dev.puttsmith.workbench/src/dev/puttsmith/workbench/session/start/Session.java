package dev.puttsmith.workbench.session.start;

import dev.puttsmith.workbench.session.Folders;
import dev.puttsmith.workbench.session.GolfDocument;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.Questions;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.session.checks.Marshal;
import dev.puttsmith.workbench.session.checks.Solver;
import dev.puttsmith.workbench.session.documents.Desk;
import dev.puttsmith.workbench.session.selection.Spotlight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;

/** The workspace, the selection and the par checks, wired to each other without any widget. */
public final class Session implements AutoCloseable {
  private static final String LAST_PROJECT = "project";

  private final Questions questions;
  private final Settings memory;
  private final Desk desk;
  private final Spotlight selection;
  private final Marshal checks;

  /** The project whose files have been reopened. Until then, an empty desk is not worth noting. */
  private Path resumed;

  private boolean recovering;

  public Session(Realm ui, Folders folders, Questions questions, Solver solver) {
    this.questions = questions;
    memory = new Settings(folders.state().resolve("session.properties"));
    desk = new Desk(ui, questions, folders.state().resolve("recovery"));
    selection = new Spotlight(ui, desk);
    checks = new Marshal(ui, desk, selection, solver);
    desk.reportTo(new Follower());
    desk.documents().addChangeListener(event -> noteOpenFiles());
    selection.document().addChangeListener(event -> noteOpenFiles());
  }

  public Desk workspace() {
    return desk;
  }

  public Selection selection() {
    return selection;
  }

  public ParChecks checks() {
    return checks;
  }

  /** Opens what was asked for, or else the last project, or else a copy of the examples. */
  public void start(Optional<Path> wanted, Examples examples) {
    if (wanted.filter(desk::openProject).isEmpty()
        && memory.paths(LAST_PROJECT).stream()
            .filter(Files::isDirectory)
            .noneMatch(desk::openProject)) {
      desk.openProject(firstProject(examples));
    }
  }

  /** Asks about work that a crash has left behind: now, and for each project opened from now on. */
  public void offerRecovery() {
    recovering = true;
    desk.offerRecovery();
  }

  @Override
  public void close() throws IOException {
    checks.close();
    desk.close();
  }

  private Path firstProject(Examples examples) {
    try {
      return examples.copyAll();
    } catch (IOException failure) {
      questions.tell("Cannot copy the examples", examples.excuse(failure));
      return examples.installed().stream()
          .filter(Files::isDirectory)
          .findFirst()
          .orElse(Path.of(""));
    }
  }

  private void resume(Path root) {
    memory.paths("open " + root).stream().forEach(desk::reopen);
    List<Path> open = openFiles();
    Stream.concat(memory.paths("front " + root).stream().filter(open::contains), open.stream())
        .findFirst()
        .ifPresent(selection::reveal);
    resumed = root;
    memory.putPaths(LAST_PROJECT, List.of(root));
  }

  private void noteOpenFiles() {
    Path root = desk.root().getValue();
    if (root.equals(resumed)) {
      memory.putPaths("open " + root, openFiles());
      memory.putPaths(
          "front " + root,
          selection.document().getValue().stream().map(GolfDocument::file).toList());
    }
  }

  private List<Path> openFiles() {
    return desk.documents().getValue().stream().map(GolfDocument::file).toList();
  }

  private final class Follower implements Desk.Listener {
    @Override
    public void projectOpened(Path path) {
      Path root = desk.root().getValue();
      if (!root.equals(resumed)) {
        resume(root);
      }
      if (!path.equals(root)) {
        selection.reveal(path);
      } else if (openFiles().isEmpty()) {
        selection.revealFirstHole();
      }
      if (recovering) {
        desk.offerRecovery();
      }
    }

    @Override
    public void edited(GolfDocument document) {
      selection.edited(document);
    }

    @Override
    public void recovered(GolfDocument document) {
      selection.reveal(document.file());
    }

    @Override
    public void retraced(GolfDocument document, int offset) {
      selection.retraced(document, offset);
    }
  }
}
