package dev.puttsmith.workbench.session.documents;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.workbench.session.Background;
import dev.puttsmith.workbench.session.disk.FolderWatch;
import dev.puttsmith.workbench.session.disk.Survey;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.Realm;

/** Scans a project's files after each file system event, and reports those that changed. */
final class Lookout implements AutoCloseable {
  private final Realm ui;
  private final Project project;
  private final Supplier<Set<Path>> others;
  private final Consumer<Set<Path>> onChange;
  private final FolderWatch watch;
  private final ExecutorService surveyor = Background.worker("Survey");
  private Survey survey = Survey.NONE;
  private Set<Path> asked = Set.of();
  private int latest;

  /** Besides the project's own files, it scans the others that are of interest at the time. */
  Lookout(
      Realm ui,
      Path root,
      Project project,
      Supplier<Set<Path>> others,
      Consumer<Set<Path>> onChange) {
    this.ui = ui;
    this.project = project;
    this.others = others;
    this.onChange = onChange;
    watch = new FolderWatch(root, () -> ui.asyncExec(this::lookSoon));
  }

  /** The latest; empty until the first scan. */
  Optional<Survey> survey() {
    return Optional.of(survey).filter(latest -> latest != Survey.NONE);
  }

  List<Path> members() {
    return survey.members();
  }

  /** Scans again if any of these files is new to it. */
  void include(Set<Path> files) {
    if (!asked.containsAll(files)) {
      lookSoon();
    }
  }

  void lookNow() {
    latest++;
    report(look(others.get()));
  }

  void lookSoon() {
    if (surveyor.isShutdown()) {
      return;
    }
    int number = ++latest;
    Set<Path> files = others.get();
    asked = files;
    surveyor.execute(
        () -> {
          Survey found = look(files);
          ui.asyncExec(
              () -> {
                if (number == latest) {
                  report(found);
                }
              });
        });
  }

  @Override
  public void close() {
    latest++;
    surveyor.shutdown();
    watch.close();
  }

  /** Watches first, so that nothing can happen unseen between the scan and the watch. */
  private Survey look(Set<Path> files) {
    watch.cover(files);
    return Survey.of(project, files);
  }

  private void report(Survey found) {
    Set<Path> changed = found.changedSince(survey);
    survey = found;
    onChange.accept(changed);
  }
}
