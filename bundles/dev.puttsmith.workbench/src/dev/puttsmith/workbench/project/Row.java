package dev.puttsmith.workbench.project;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.outline.Icons;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.window.Standing;
import dev.puttsmith.workbench.window.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * One row of the tree, with those below it. Rows are values, so an edit that changes none is seen
 * to need no repaint.
 */
record Row(Place place, String label, String icon, Optional<Severity> mark, List<Row> children) {
  enum Kind {
    FOLDER,
    FILE,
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

    /** Each kind of declaration has names of its own. */
    private static Place of(Path file, OutlineNode.Kind kind, String name) {
      return new Place(Kind.DECLARATION, file, kind + " " + name);
    }
  }

  /** The rows of a project: files before folders, so that the course comes first. */
  static List<Row> of(Path root, Standing standing, Set<Path> unsaved) {
    List<Row> rows = new ArrayList<>(below(root, standing, unsaved));
    standing.snapshots().stream()
        .filter(snapshot -> !snapshot.file().startsWith(root))
        .forEach(outsider -> rows.add(file(outsider, standing, unsaved)));
    return rows;
  }

  /** The rows from the top down to a place; none if it is not in the tree. */
  static List<Row> wayTo(Place place, List<Row> rows) {
    for (Row row : rows) {
      List<Row> rest = wayTo(place, row.children);
      if (row.place.equals(place) || !rest.isEmpty()) {
        return Stream.concat(Stream.of(row), rest.stream()).toList();
      }
    }
    return List.of();
  }

  private static List<Row> below(Path folder, Standing standing, Set<Path> unsaved) {
    List<Row> rows = new ArrayList<>();
    Set<Path> folders = new TreeSet<>();
    for (Snapshot snapshot : standing.snapshots()) {
      if (folder.equals(snapshot.file().getParent())) {
        rows.add(file(snapshot, standing, unsaved));
      } else if (snapshot.file().startsWith(folder)) {
        folders.add(folder.resolve(snapshot.file().getName(folder.getNameCount())));
      }
    }
    for (Path inner : folders) {
      Place place = new Place(Kind.FOLDER, inner, "");
      List<Row> children = below(inner, standing, unsaved);
      rows.add(new Row(place, label(inner, unsaved), "folder", standing.markOf(inner), children));
    }
    return rows;
  }

  private static Row file(Snapshot snapshot, Standing standing, Set<Path> unsaved) {
    Path file = snapshot.file();
    Map<Place, Row> rows = new LinkedHashMap<>();
    for (OutlineNode node : snapshot.outline()) {
      Place place = Place.of(file, node);
      Optional<HoleSource> hole =
          snapshot.holesAndPieces().stream()
              .filter(source -> Place.of(HoleId.of(source)).equals(place))
              .findFirst();
      String label = hole.map(source -> source.hole().title()).orElse(node.label());
      Optional<Severity> mark = hole.map(HoleId::of).flatMap(standing::markOf);
      rows.putIfAbsent(place, new Row(place, label, Icons.of(node), mark, List.of()));
    }
    Place place = new Place(Kind.FILE, file, "");
    return new Row(
        place, label(file, unsaved), "file", standing.markOf(file), List.copyOf(rows.values()));
  }

  private static String label(Path path, Set<Path> unsaved) {
    return (unsaved.stream().anyMatch(file -> file.startsWith(path)) ? "*" : "")
        + Words.nameOf(path);
  }
}
