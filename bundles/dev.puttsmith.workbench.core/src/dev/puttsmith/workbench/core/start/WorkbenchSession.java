package dev.puttsmith.workbench.core.start;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.checks.ParCheckScheduler;
import dev.puttsmith.workbench.core.checks.ParCheckSolver;
import dev.puttsmith.workbench.core.documents.DocumentManager;
import dev.puttsmith.workbench.core.selection.SelectionModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;

/** The workspace, the selection and the par checks, wired to each other without any widget. */
public final class WorkbenchSession implements AutoCloseable {
  private static final String LAST_PROJECT = "project";

  private final UserPrompts prompts;
  private final SettingsStore memory;
  private final DocumentManager documentManager;
  private final SelectionModel selection;
  private final ParCheckScheduler checks;

  /**
   * The project whose files have been reopened. Until then, having none open is not worth noting.
   */
  private Path resumed;

  private boolean recovering;

  public WorkbenchSession(
      Realm ui,
      UserFolders folders,
      UserPrompts prompts,
      Function<Path, Project> projects,
      ParCheckSolver solver) {
    this.prompts = prompts;
    memory = new SettingsStore(folders.state().resolve("session.properties"));
    documentManager =
        new DocumentManager(ui, prompts, projects, folders.state().resolve("recovery"));
    selection = new SelectionModel(ui, documentManager);
    checks = new ParCheckScheduler(ui, documentManager, selection, solver);
    documentManager.setListener(new Follower());
    documentManager.documents().addChangeListener(event -> noteOpenFiles());
    selection.document().addChangeListener(event -> noteOpenFiles());
  }

  public DocumentManager workspace() {
    return documentManager;
  }

  public WorkbenchSelection selection() {
    return selection;
  }

  public ParChecks checks() {
    return checks;
  }

  /**
   * Opens what was asked for, or else the last project, or else a copy of the examples.
   *
   * @return true in that last case
   */
  public boolean start(Optional<Path> wanted, ExampleInstaller examples) {
    if (wanted.filter(documentManager::openProject).isEmpty()
        && memory.paths(LAST_PROJECT).stream()
            .filter(Files::isDirectory)
            .noneMatch(documentManager::openProject)) {
      documentManager.openProject(firstProject(examples));
      return true;
    }
    return false;
  }

  /** Asks about work that a crash has left behind: now, and for each project opened from now on. */
  public void offerRecovery() {
    recovering = true;
    documentManager.offerRecovery();
  }

  @Override
  public void close() throws IOException {
    checks.close();
    documentManager.close();
  }

  private Path firstProject(ExampleInstaller examples) {
    try {
      return examples.copyAll();
    } catch (IOException failure) {
      prompts.tell("Cannot copy the examples", examples.excuse(failure));
      return examples.installed().stream()
          .filter(Files::isDirectory)
          .findFirst()
          .orElse(Path.of(""));
    }
  }

  private void resume(Path root) {
    memory.paths("open " + root).stream().forEach(documentManager::reopen);
    List<Path> open = openFiles();
    Stream.concat(memory.paths("front " + root).stream().filter(open::contains), open.stream())
        .findFirst()
        .ifPresent(selection::reveal);
    resumed = root;
    memory.putPaths(LAST_PROJECT, List.of(root));
  }

  private void noteOpenFiles() {
    Path root = documentManager.root().getValue();
    if (root.equals(resumed)) {
      memory.putPaths("open " + root, openFiles());
      memory.putPaths(
          "front " + root,
          selection.document().getValue().stream().map(GolfDocument::file).toList());
    }
  }

  private List<Path> openFiles() {
    return documentManager.documents().getValue().stream().map(GolfDocument::file).toList();
  }

  private final class Follower implements DocumentManager.Listener {
    @Override
    public void projectOpened(Path path) {
      Path root = documentManager.root().getValue();
      if (!root.equals(resumed)) {
        resume(root);
      }
      if (!path.equals(root)) {
        selection.reveal(path);
      } else if (openFiles().isEmpty()) {
        selection.revealFirstHole();
      }
      if (recovering) {
        documentManager.offerRecovery();
      }
    }

    @Override
    public void edited(GolfDocument document) {
      selection.edited(document);
    }

    @Override
    public void holeChanged(ShownHole hole) {
      selection.holeChanged(hole);
    }

    @Override
    public void recovered(GolfDocument document) {
      selection.reveal(document.file());
    }

    @Override
    public void undoneOrRedone(GolfDocument document, int offset) {
      selection.undoneOrRedone(document, offset);
    }
  }
}
