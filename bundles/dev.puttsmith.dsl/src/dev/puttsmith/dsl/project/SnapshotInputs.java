package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a snapshot took from other files while it was made. It is true as long as they are. */
final class SnapshotInputs {
  private final CheckedFile own;
  private final Map<FileDescription, CheckedFile> embedded = new LinkedHashMap<>();
  private final Map<Path, List<Problem>> errors = new LinkedHashMap<>();
  private final Set<FileDescription> editable = new HashSet<>();

  SnapshotInputs(CheckedFile own) {
    this.own = own;
  }

  /** It refers to that file's snapshot, as a course does for its holes. */
  void embeds(FileDescription file, CheckedFile check) {
    embedded.put(file, check);
  }

  void readsErrors(FileDescription file, CheckedFile check) {
    errors.put(file.path(), check.errors());
  }

  /** It makes edits for that version of a file. */
  void edits(FileDescription file) {
    editable.add(file);
  }

  boolean hold(CheckedFile present, SnapshotCache.Request project) {
    GolfResourceSet set = project.set();
    return present == own
        && editable.stream().allMatch(set::isCurrent)
        && embedded.entrySet().stream()
            .allMatch(
                each ->
                    set.isCurrent(each.getKey()) && project.check(each.getKey()) == each.getValue())
        && errors.entrySet().stream()
            .allMatch(each -> hasErrors(each.getKey(), each.getValue(), project));
  }

  private static boolean hasErrors(Path file, List<Problem> errors, SnapshotCache.Request project) {
    try {
      return project.check(project.set().describe(file)).errors().equals(errors);
    } catch (IOException gone) {
      return false;
    }
  }
}
