package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.CheckedGame;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.ProtectedFiles;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFolder;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.solver.SolverProgress;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * What to export from a project, how and where to. Each project remembers its last one.
 *
 * @param subject a {@link ExportSubject#key}
 * @param format an {@link ExportFormat#id}
 * @param folder as it was typed; a relative one starts at the project
 */
record ExportOrder(Path root, String subject, String format, String folder, boolean onSave) {
  static ExportOrder load(Path root, SettingsStore settings) {
    return new ExportOrder(
        root,
        settings.get(key("subject", root), ""),
        settings.get(key("format", root), ""),
        settings.get(key("folder", root), "export"),
        settings.get(key("onSave", root), false));
  }

  void store(SettingsStore settings) {
    settings.put(key("subject", root), subject);
    settings.put(key("format", root), format);
    settings.put(key("folder", root), folder);
    settings.put(key("onSave", root), onSave);
  }

  ExportOrder byHandOnly() {
    return new ExportOrder(root, subject, format, folder, false);
  }

  /**
   * Does it, from the files on the disk, which is what the command line would export.
   *
   * @param replacing the files of others that the user has agreed to lose
   */
  ExportOutcome execute(List<Path> replacing, SolverProgress progress) {
    try {
      List<Snapshot> files = saved();
      Optional<ExportSubject> wanted =
          ExportSubject.in(root, files).stream()
              .filter(found -> found.key().equals(subject))
              .findFirst();
      Optional<ExportFormat> writer =
          ExportFormat.all().stream().filter(found -> found.id().equals(format)).findFirst();
      Optional<Path> target = DialogFields.path(folder, root);
      if (wanted.isEmpty()) {
        return ExportOutcome.failed("The saved files do not have the course that was chosen");
      }
      if (writer.isEmpty() || target.isEmpty()) {
        return ExportOutcome.failed("Choose a format and a folder");
      }
      return write(
          wanted.get(),
          writer.get(),
          new ExportFolder(target.get(), new ProtectedFiles(files), replacing::contains),
          progress);
    } catch (IOException failure) {
      return ExportOutcome.failed("The project cannot be read: " + IoMessages.reason(failure));
    }
  }

  private ExportOutcome write(
      ExportSubject wanted, ExportFormat writer, ExportFolder target, SolverProgress progress) {
    if (!wanted.errors().isEmpty()) {
      return ExportOutcome.blocked(wanted.errors());
    }
    CheckedGame checked = wanted.release().apply(progress);
    if (progress.cancelled()) {
      throw new CancellationException();
    }
    if (checked.game().isEmpty()) {
      return ExportOutcome.blocked(checked.errors());
    }
    try {
      ExportFiles exportFiles = writer.pack(checked.game().get());
      List<Path> files = target.write(writer.id(), exportFiles).files();
      // Those of the format come first, since Problems does not list them.
      List<String> warnings =
          Stream.concat(
                  exportFiles.warnings().stream(),
                  checked.warnings().stream().map(Problem::message))
              .toList();
      String where = UiTexts.from(root, files.size() == 1 ? files.get(0) : target.path());
      return ExportOutcome.done("Exported " + wanted.label() + " to " + where, warnings);
    } catch (ExportConflict conflict) {
      return ExportOutcome.stopped(root, conflict);
    } catch (IOException failure) {
      return ExportOutcome.failed(
          "Cannot write to " + target.path() + ": " + IoMessages.reason(failure));
    }
  }

  List<Snapshot> saved() throws IOException {
    return filesOf(Project.at(root));
  }

  /** Its own, and then those that they use. */
  static List<Snapshot> filesOf(Project project) throws IOException {
    Set<Snapshot> snapshots = new LinkedHashSet<>();
    for (Path file : project.files()) {
      snapshots.add(project.snapshot(file));
    }
    for (Path used : snapshots.stream().flatMap(file -> file.used().stream()).distinct().toList()) {
      snapshots.add(project.snapshot(used));
    }
    return List.copyOf(snapshots);
  }

  private static String key(String name, Path root) {
    return "export." + name + "." + root;
  }
}
