package dev.puttsmith.workbench.seeds;

import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.session.Folders;
import dev.puttsmith.workbench.session.Settings;
import dev.puttsmith.workbench.session.Workspace;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps each run's hand-laid grid from one start to the next. */
final class HandiworkStore {
  /** A key is the run's name and file. */
  private static final Pattern KEY = Pattern.compile("(\\S+) (.+)", Pattern.DOTALL);

  private final Path file;
  private final Workspace workspace;

  HandiworkStore(Folders folders, Workspace workspace) {
    file = folders.state().resolve("grids.properties");
    this.workspace = workspace;
  }

  static String keyOf(Edition run) {
    return run.run().name() + " " + run.file();
  }

  /**
   * The run's own, or else the latest that it had under another name or in a file that has moved.
   */
  Optional<Handiwork> find(Edition run) {
    Settings grids = new Settings(file);
    return grids
        .get(keyOf(run))
        .or(
            () ->
                grids.keys().stream()
                    .filter(key -> wasKeyOf(key, run))
                    .flatMap(key -> grids.get(key).stream())
                    .max(Comparator.naturalOrder()))
        .map(Handiwork::read);
  }

  /** The time comes first, so that a later value sorts after an earlier one. */
  void keep(Edition run, Handiwork work) {
    new Settings(file).put(keyOf(run), System.currentTimeMillis() + " " + work.text());
  }

  private boolean wasKeyOf(String key, Edition run) {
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
