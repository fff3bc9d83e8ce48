package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.workbench.core.disk.FolderScan;
import dev.puttsmith.workbench.core.disk.FolderWatcher;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.Realm;

/** Scans a project's files after each file system event, and reports those that changed. */
final class ProjectFileMonitor implements AutoCloseable {
  private final Project project;
  private final Supplier<Set<Path>> others;
  private final Consumer<Set<Path>> onChange;
  private final FolderWatcher watch;
  private final JobSlot scanner;
  private FolderScan scan = FolderScan.NONE;
  private Set<Path> asked = Set.of();
  private boolean closed;

  /** Besides the project's own files, it scans the others that are of interest at the time. */
  ProjectFileMonitor(
      Realm ui,
      Path root,
      Project project,
      Supplier<Set<Path>> others,
      Consumer<Set<Path>> onChange) {
    scanner = new JobSlot(ui);
    this.project = project;
    this.others = others;
    this.onChange = onChange;
    watch = new FolderWatcher(root, () -> ui.asyncExec(this::scanSoon));
  }

  /** The latest; empty until the first scan. */
  Optional<FolderScan> lastScan() {
    return Optional.of(scan).filter(latest -> latest != FolderScan.NONE);
  }

  List<Path> members() {
    return scan.members();
  }

  /** Scans again if any of these files is new to it. */
  void include(Set<Path> files) {
    if (!asked.containsAll(files)) {
      scanSoon();
    }
  }

  void scanNow() {
    scanner.cancel();
    report(scan(others.get()));
  }

  void scanSoon() {
    if (!closed) {
      Set<Path> files = others.get();
      asked = files;
      scanner.start("Looking for changed files", progress -> scan(files), this::report);
    }
  }

  @Override
  public void close() {
    closed = true;
    scanner.cancel();
    watch.close();
  }

  /** Watches first, so that nothing can happen unseen between the scan and the watch. */
  private FolderScan scan(Set<Path> files) {
    watch.watchFoldersOf(files);
    return FolderScan.of(project, files);
  }

  private void report(FolderScan found) {
    Set<Path> changed = found.changedSince(scan);
    scan = found;
    onChange.accept(changed);
  }
}
