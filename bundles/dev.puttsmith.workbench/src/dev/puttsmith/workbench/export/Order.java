package dev.puttsmith.workbench.export;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Release;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceFiles;
import dev.puttsmith.exchange.ExportConflict;
import dev.puttsmith.exchange.ExportFolder;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.exchange.Trouble;
import dev.puttsmith.solver.Progress;
import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.window.Fields;
import dev.puttsmith.workbench.window.Words;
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
 * @param subject a {@link Subject#key}
 * @param format an {@link ExportFormat#id}
 * @param folder as it was typed; a relative one starts at the project
 */
record Order(Path root, String subject, String format, String folder, boolean onSave) {
  static Order remembered(Path root, Settings settings) {
    return new Order(
        root,
        settings.get(key("subject", root), ""),
        settings.get(key("format", root), ""),
        settings.get(key("folder", root), "export"),
        settings.get(key("onSave", root), false));
  }

  void remember(Settings settings) {
    settings.put(key("subject", root), subject);
    settings.put(key("format", root), format);
    settings.put(key("folder", root), folder);
    settings.put(key("onSave", root), onSave);
  }

  Order byHandOnly() {
    return new Order(root, subject, format, folder, false);
  }

  /**
   * Does it, from the files on the disk, which is what the command line would export.
   *
   * @param replacing the files of others that the user has agreed to lose
   */
  Result carryOut(List<Path> replacing, Progress progress) {
    try {
      List<Snapshot> files = saved();
      Optional<Subject> wanted =
          Subject.in(root, files).stream().filter(found -> found.key().equals(subject)).findFirst();
      Optional<ExportFormat> writer =
          ExportFormat.all().stream().filter(found -> found.id().equals(format)).findFirst();
      Optional<Path> target = Fields.path(folder, root);
      if (wanted.isEmpty()) {
        return Result.failed("The saved files do not have the course that was chosen");
      }
      if (writer.isEmpty() || target.isEmpty()) {
        return Result.failed("Choose a format and a folder");
      }
      return write(
          wanted.get(),
          writer.get(),
          new ExportFolder(target.get(), new SourceFiles(files), replacing::contains),
          progress);
    } catch (IOException failure) {
      return Result.failed("The project cannot be read: " + Trouble.reason(failure));
    }
  }

  private Result write(
      Subject wanted, ExportFormat writer, ExportFolder target, Progress progress) {
    if (!wanted.errors().isEmpty()) {
      return Result.blocked(wanted.errors());
    }
    Release release = wanted.release().apply(progress);
    if (progress.cancelled()) {
      throw new CancellationException();
    }
    if (release.game().isEmpty()) {
      return Result.blocked(release.errors());
    }
    try {
      Parcel parcel = writer.pack(release.game().get());
      List<Path> files = target.write(writer.id(), parcel).files();
      // Those of the format come first, since Problems does not list them.
      List<String> warnings =
          Stream.concat(
                  parcel.warnings().stream(), release.warnings().stream().map(Problem::message))
              .toList();
      String where = Words.from(root, files.size() == 1 ? files.get(0) : target.path());
      return Result.done("Exported " + wanted.label() + " to " + where, warnings);
    } catch (ExportConflict conflict) {
      return Result.stopped(root, conflict);
    } catch (IOException failure) {
      return Result.failed("Cannot write to " + target.path() + ": " + Trouble.reason(failure));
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
