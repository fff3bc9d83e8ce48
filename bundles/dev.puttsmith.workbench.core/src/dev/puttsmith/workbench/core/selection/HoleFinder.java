package dev.puttsmith.workbench.core.selection;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ShownHole;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds holes, pieces and courses in the latest snapshots, and remembers each file's last valid
 * version.
 */
final class HoleFinder {
  private final Map<Path, Snapshot> lastGood = new HashMap<>();
  private Map<Path, Snapshot> snapshots = Map.of();

  void update(Map<Path, Snapshot> latest) {
    snapshots = latest;
    lastGood.keySet().retainAll(latest.keySet());
    latest.values().stream()
        .filter(snapshot -> !snapshot.hasSyntaxError())
        .forEach(snapshot -> lastGood.put(snapshot.file(), snapshot));
  }

  /** What has become of a hole: itself, itself under a new name, or else its neighbour. */
  Optional<ShownHole> successorOf(ShownHole shown) {
    Snapshot now = snapshots.get(shown.id().file());
    if (now == null) {
      return Optional.empty();
    }
    if (now.hasSyntaxError()) {
      return Optional.of(shown.asStale());
    }
    List<HoleSource> holes = now.holesAndPieces();
    if (holes.isEmpty()) {
      return Optional.empty();
    }
    int index = Math.max(0, shown.source().snapshot().holesAndPieces().indexOf(shown.source()));
    HoleSource inItsPlace = holes.get(Math.min(index, holes.size() - 1));
    return named(Stream.concat(Stream.of(inItsPlace), holes.stream()), shown.id())
        .or(() -> Optional.of(inItsPlace))
        .map(shown::readAs);
  }

  Optional<ShownHole> at(Path file, int offset) {
    return holesIn(file)
        .filter(hole -> hole.span().touches(offset))
        .findFirst()
        .flatMap(this::showing);
  }

  /** The file's first hole, or the first that its course lists. */
  Optional<ShownHole> firstOf(Path file) {
    return Stream.concat(holesIn(file), coursesIn(file).flatMap(this::holesOf))
        .findFirst()
        .flatMap(this::showing);
  }

  /** The first hole of the project's course, or else of any file. */
  Optional<ShownHole> first() {
    return Stream.concat(
            courses().flatMap(this::holesOf), snapshots.keySet().stream().flatMap(this::holesIn))
        .flatMap(hole -> showing(hole).stream())
        .findFirst();
  }

  /** The hole that a course names at this place, in its list or in a berth. */
  Optional<ShownHole> namedAt(CourseSource course, int offset) {
    Stream<String> listed =
        IntStream.range(0, course.holes().size())
            .filter(index -> course.spanOfEntry(index).touches(offset))
            .mapToObj(index -> course.holes().get(index).hole().name());
    List<HolePlacement> berths = course.course().site().map(Site::berths).orElse(List.of());
    Stream<String> berthed =
        IntStream.range(0, berths.size())
            .filter(index -> course.spanOfBerth(index).touches(offset))
            .mapToObj(index -> berths.get(index).hole());
    return Stream.concat(listed, berthed)
        .flatMap(name -> holesOf(course).filter(hole -> hole.hole().name().equals(name)))
        .findFirst()
        .flatMap(this::showing);
  }

  boolean isInABerth(Path file, int offset) {
    return courseAt(file, offset)
        .filter(
            course ->
                IntStream.range(
                        0, course.course().site().map(site -> site.berths().size()).orElse(0))
                    .anyMatch(index -> course.spanOfBerth(index).touches(offset)))
        .isPresent();
  }

  Optional<CourseSource> courseAt(Path file, int offset) {
    return coursesIn(file).filter(course -> course.span().touches(offset)).findFirst();
  }

  Stream<CourseSource> coursesIn(Path file) {
    return Stream.ofNullable(snapshots.get(file)).flatMap(snapshot -> snapshot.courses().stream());
  }

  Stream<CourseSource> courses() {
    return snapshots.keySet().stream().flatMap(this::coursesIn);
  }

  Stream<CourseSource> coursesListing(HoleId hole) {
    return courses()
        .filter(course -> course.holes().stream().map(HoleId::of).anyMatch(hole::equals));
  }

  private Stream<HoleSource> holesIn(Path file) {
    return Stream.ofNullable(snapshots.get(file))
        .flatMap(snapshot -> snapshot.holesAndPieces().stream());
  }

  /** As their own files have them, which may have been read since the course was. */
  private Stream<HoleSource> holesOf(CourseSource course) {
    return course.holes().stream()
        .map(HoleId::of)
        .flatMap(listed -> named(holesIn(listed.file()), listed).stream());
  }

  /** What the parser recovers from a broken file is shown only if there never was better. */
  private Optional<ShownHole> showing(HoleSource hole) {
    Snapshot snapshot = hole.snapshot();
    Snapshot good = lastGood.get(snapshot.file());
    if (!snapshot.hasSyntaxError() || good == null) {
      return Optional.of(new ShownHole(hole, snapshot.hasSyntaxError()));
    }
    return named(good.holesAndPieces().stream(), HoleId.of(hole))
        .map(old -> new ShownHole(old, true));
  }

  private static Optional<HoleSource> named(Stream<HoleSource> holes, HoleId id) {
    return holes.filter(source -> HoleId.of(source).equals(id)).findFirst();
  }
}
