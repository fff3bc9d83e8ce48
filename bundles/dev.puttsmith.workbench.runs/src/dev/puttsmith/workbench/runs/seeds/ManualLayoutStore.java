package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.runs.RunSnapshot;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps each run's hand-laid grid from one start to the next. */
final class ManualLayoutStore {
  /** A key is the run's name and file. */
  private static final Pattern KEY = Pattern.compile("(\\S+) (.+)", Pattern.DOTALL);

  private final Path file;
  private final Workspace workspace;

  ManualLayoutStore(UserFolders folders, Workspace workspace) {
    file = folders.state().resolve("grids.properties");
    this.workspace = workspace;
  }

  static String keyOf(RunSnapshot run) {
    return run.run().name() + " " + run.file();
  }

  /**
   * The run's own, or else the latest that it had under another name or in a file that has moved.
   */
  Optional<ManualLayout> find(RunSnapshot run) {
    SettingsStore grids = new SettingsStore(file);
    return grids
        .get(keyOf(run))
        .or(
            () ->
                grids.keys().stream()
                    .filter(key -> wasKeyOf(key, run))
                    .flatMap(key -> grids.get(key).stream())
                    .max(Comparator.naturalOrder()))
        .map(ManualLayout::parse);
  }

  /** The time comes first, so that a later value sorts after an earlier one. */
  void keep(RunSnapshot run, ManualLayout work) {
    new SettingsStore(file).put(keyOf(run), System.currentTimeMillis() + " " + work.text());
  }

  private boolean wasKeyOf(String key, RunSnapshot run) {
    Matcher old = KEY.matcher(key);
    if (!old.matches()) {
      return false;
    }
    if (old.group(2).equals(run.file().toString())) {
      return workspace.runs().stream()
          .noneMatch(
              other ->
                  other.snapshot().file().equals(run.file())
                      && other.run().name().equals(old.group(1)));
    }
    return old.group(1).equals(run.run().name()) && !new File(old.group(2)).exists();
  }
}
