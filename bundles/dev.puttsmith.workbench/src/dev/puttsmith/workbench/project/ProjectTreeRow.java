package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ProjectStatus;
import dev.puttsmith.workbench.outline.OutlineIcons;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of the tree, with those below it. Rows are values, so an edit that changes none is seen
 * to need no repaint.
 */
record ProjectTreeRow(
    Place place,
    String label,
    String icon,
    Optional<Severity> mark,
    List<ProjectTreeRow> children) {
  enum Kind {
    FOLDER,
    FILE,
    ART,
    DECLARATION
  }

  /** What a row stands for, whatever its label and marks. Only a declaration has a name. */
  record Place(Kind kind, Path path, String name) {
    static Place of(HoleId hole) {
      return of(
          hole.file(), hole.piece() ? OutlineNode.Kind.PIECE : OutlineNode.Kind.HOLE, hole.name());
    }

    static Place of(Path file, OutlineNode declaration) {
      return of(file, declaration.kind(), declaration.label());
    }

    /** Itself, or the folder that holds its file. */
    Path folder() {
      return kind == Kind.FOLDER ? path : path.getParent();
    }

    /** Whether the two are the same, or a file and something in it. */
    boolean isWithinOrAround(Place other) {
      return equals(other) || path.equals(other.path) && kind != other.kind;
    }

    /** Each kind of declaration has names of its own. */
    private static Place of(Path file, OutlineNode.Kind kind, String name) {
      return new Place(Kind.DECLARATION, file, kind + " " + name);
    }
  }

  /**
   * The rows of a project: files before folders, so that the course comes first. A file that is yet
   * to be read has its row, with nothing below it.
   */
  static List<ProjectTreeRow> of(
      Path root,
      Set<Path> files,
      ProjectExtras extras,
      ProjectStatus projectStatus,
      Set<Path> unsaved) {
    Map<Path, ProjectTreeRow> rows = new TreeMap<>();
    files.forEach(file -> rows.put(file, file(file, unsaved, Optional.empty(), List.of())));
    extras
        .art()
        .forEach(
            art ->
                rows.put(
                    art,
                    new ProjectTreeRow(
                        new Place(Kind.ART, art, ""),
                        UiTexts.nameOf(art),
                        "picture",
                        Optional.empty(),
                        List.of())));
    extras.folders().stream()
        .filter(folder -> files.stream().noneMatch(file -> file.startsWith(folder)))
        .forEach(
            folder ->
                rows.put(
                    folder,
                    new ProjectTreeRow(
                        new Place(Kind.FOLDER, folder, ""),
                        UiTexts.nameOf(folder),
                        "folder",
                        Optional.empty(),
                        List.of())));
    Map<Path, List<Problem>> problems =
        projectStatus.problems().stream().collect(Collectors.groupingBy(Problem::file));
    for (Snapshot snapshot : projectStatus.snapshots()) {
      rows.put(
          snapshot.file(),
          file(snapshot, problems.getOrDefault(snapshot.file(), List.of()), unsaved));
    }
    Map<Boolean, List<ProjectTreeRow>> inside =
        rows.values().stream()
            .collect(Collectors.partitioningBy(row -> row.place.path().startsWith(root)));
    return Stream.concat(
            below(root, inside.get(true), unsaved).stream(),
            inside.get(false).stream().filter(row -> row.place.kind() == Kind.FILE))
        .toList();
  }

  /** The rows from the top down to a place; none if it is not in the tree. */
  static List<ProjectTreeRow> wayTo(Place place, List<ProjectTreeRow> rows) {
    for (ProjectTreeRow row : rows) {
      List<ProjectTreeRow> rest =
          place.path.startsWith(row.place.path) ? wayTo(place, row.children) : List.of();
      if (row.place.equals(place) || !rest.isEmpty()) {
        return Stream.concat(Stream.of(row), rest.stream()).toList();
      }
    }
    return List.of();
  }

  private static List<ProjectTreeRow> below(
      Path folder, List<ProjectTreeRow> files, Set<Path> unsaved) {
    List<ProjectTreeRow> rows = new ArrayList<>();
    Map<Path, List<ProjectTreeRow>> folders = new TreeMap<>();
    for (ProjectTreeRow file : files) {
      Path path = file.place.path();
      if (folder.equals(path.getParent())) {
        rows.add(file);
      } else {
        folders
            .computeIfAbsent(
                folder.resolve(path.getName(folder.getNameCount())), key -> new ArrayList<>())
            .add(file);
      }
    }
    folders.forEach(
        (inner, held) -> {
          Optional<Severity> mark =
              held.stream().flatMap(file -> file.mark.stream()).min(Comparator.naturalOrder());
          rows.add(
              new ProjectTreeRow(
                  new Place(Kind.FOLDER, inner, ""),
                  label(inner, unsaved),
                  "folder",
                  mark,
                  below(inner, held, unsaved)));
        });
    rows.sort(
        Comparator.comparing((ProjectTreeRow row) -> row.place.kind() == Kind.FOLDER)
            .thenComparing(row -> row.place.path()));
    return rows;
  }

  private static ProjectTreeRow file(Snapshot snapshot, List<Problem> problems, Set<Path> unsaved) {
    Path file = snapshot.file();
    Map<Place, HoleSource> holes = new HashMap<>();
    snapshot.holesAndPieces().forEach(hole -> holes.putIfAbsent(Place.of(HoleId.of(hole)), hole));
    Map<Place, ProjectTreeRow> rows = new LinkedHashMap<>();
    for (OutlineNode node : snapshot.outline()) {
      Place place = Place.of(file, node);
      Optional<HoleSource> hole = Optional.ofNullable(holes.get(place));
      String label = hole.map(source -> source.hole().title()).orElse(node.label());
      Optional<Severity> mark =
          hole.flatMap(
              source ->
                  ProjectStatus.markOf(
                      problems.stream()
                          .filter(
                              problem ->
                                  problem.hole().equals(Optional.of(source.hole().name())))));
      rows.putIfAbsent(
          place, new ProjectTreeRow(place, label, OutlineIcons.of(node), mark, List.of()));
    }
    return file(file, unsaved, ProjectStatus.markOf(problems.stream()), List.copyOf(rows.values()));
  }

  private static ProjectTreeRow file(
      Path file, Set<Path> unsaved, Optional<Severity> mark, List<ProjectTreeRow> children) {
    return new ProjectTreeRow(
        new Place(Kind.FILE, file, ""), label(file, unsaved), "file", mark, children);
  }

  private static String label(Path path, Set<Path> unsaved) {
    return (unsaved.stream().anyMatch(file -> file.startsWith(path)) ? "*" : "")
        + UiTexts.nameOf(path);
  }
}
