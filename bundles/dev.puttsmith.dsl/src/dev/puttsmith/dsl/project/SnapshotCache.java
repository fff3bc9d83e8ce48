package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.index.ProjectIndex;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.xtext.util.CancelIndicator;

/** Keeps each file's check and snapshot for as long as what went into them stays the same. */
final class SnapshotCache {
  private record Entry(FileSnapshot snapshot, SnapshotInputs inputs) {}

  private final Map<Path, CheckedFile> checks = new HashMap<>();
  private final Map<Path, Entry> snapshots = new HashMap<>();

  /** The checks that are known to hold under {@link #index}. */
  private final Set<CheckedFile> verified = new HashSet<>();

  private final ProjectNames names = new ProjectNames();
  private ProjectIndex index;

  void remove(Path file) {
    checks.remove(file);
    snapshots.remove(file);
  }

  boolean isChecked(GolfResourceSet set, FileDescription file) {
    if (index != set.index()) {
      index = set.index();
      verified.clear();
    }
    CheckedFile known = checks.get(file.path());
    if (known != null && !verified.contains(known) && known.holdsFor(set, file)) {
      verified.add(known);
    }
    return verified.contains(known);
  }

  /** If it is cancelled, it keeps the checks that it has made, and no half-made snapshot. */
  FileSnapshot snapshot(GolfResourceSet set, FileDescription file, CancelIndicator cancel) {
    names.follow(set.index().ownFiles());
    Request request = new Request(set, cancel);
    FileSnapshot snapshot = request.snapshot(file);
    snapshots.putAll(request.made);
    request.made.values().forEach(entry -> names.remember(entry.snapshot()));
    return snapshot;
  }

  /** One call's way to the checks and snapshots of all files. */
  final class Request {
    private final GolfResourceSet set;
    private final CancelIndicator cancel;
    private final Map<Path, Entry> made = new HashMap<>();

    private Request(GolfResourceSet set, CancelIndicator cancel) {
      this.set = set;
      this.cancel = cancel;
    }

    GolfResourceSet set() {
      return set;
    }

    CheckedFile check(FileDescription file) {
      if (!isChecked(set, file)) {
        CheckedFile fresh = new CheckedFile(set.resourceOf(file), cancel);
        checks.put(file.path(), fresh);
        verified.add(fresh);
      }
      return checks.get(file.path());
    }

    FileSnapshot snapshot(FileDescription file) {
      if (made.containsKey(file.path())) {
        return made.get(file.path()).snapshot();
      }
      CheckedFile check = check(file);
      Entry known = snapshots.get(file.path());
      if (known != null && known.inputs().hold(check, this)) {
        return known.snapshot();
      }
      GolfResource resource = set.resourceOf(file).link();
      Entry fresh = new Entry(new FileSnapshot(resource, check, names), new SnapshotInputs(check));
      // Files may refer to each other, so a snapshot is on record before it asks for others.
      made.put(file.path(), fresh);
      fresh.snapshot().complete(resource, new SourceBuilder(this, fresh.inputs()));
      return fresh.snapshot();
    }
  }
}
