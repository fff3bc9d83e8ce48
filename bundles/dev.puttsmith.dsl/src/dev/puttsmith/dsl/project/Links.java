package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.Use;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

/** The references between the files of a project. It is valid until any of their texts changes. */
final class Links {
  private final Library library;
  private final Map<Source, Map<Use, Library.Target>> targets = new HashMap<>();
  private final Map<Source, List<Source>> reaches = new HashMap<>();
  private final Set<Source> linked = new HashSet<>();
  private final Map<GolfResource, Source> sources = new HashMap<>();
  private final Set<Source> searched = new HashSet<>();
  private final Map<HoleDeclaration, Set<CourseDeclaration>> courses = new HashMap<>();
  private final Set<Source> inProject = new HashSet<>();
  private final Set<Source> tooDeep = new HashSet<>();
  private final PieceLinks pieces;
  private final FilesAbove above;
  private List<Source> own;
  private List<Source> refused;
  private Path folder;
  private boolean searchedProject;

  Links(Library library) {
    this.library = library;
    above = new FilesAbove(library, this);
    pieces = new PieceLinks(this, above);
  }

  PieceLinks pieces() {
    return pieces;
  }

  /** The project's own files that can be read. */
  List<Source> own() {
    if (own == null) {
      own = library.own();
    }
    return own;
  }

  /** A file, and then those that it uses, directly or through others. */
  List<Source> reach(Source source) {
    return reaches.computeIfAbsent(source, this::walk);
  }

  /** Whether its uses lead through too many files in a row. It then reaches none. */
  boolean isTooDeep(Source source) {
    reach(source);
    return tooDeep.contains(source);
  }

  private List<Source> walk(Source source) {
    List<Source> reached = new ArrayList<>(List.of(source));
    Set<Source> seen = new HashSet<>(reached);
    int depth = 0;
    int endOfDepth = 1;
    for (int i = 0; i < reached.size(); i++) {
      if (i == endOfDepth) {
        endOfDepth = reached.size();
        if (++depth >= Limits.USE_DEPTH) {
          tooDeep.add(source);
          return List.of(source);
        }
      }
      for (Library.Target target : targetsOf(reached.get(i)).values()) {
        target.sources().stream().filter(seen::add).forEach(reached::add);
      }
    }
    return reached;
  }

  Map<Use, Library.Target> targetsOf(Source source) {
    return targets.computeIfAbsent(
        source,
        key -> {
          Map<Use, Library.Target> found = new LinkedHashMap<>();
          for (Use use : Clauses.all(source.resource().root().getStatements(), Use.class)) {
            if (source.resource().isIntact(use)) {
              found.put(use, library.targetOf(use));
            }
          }
          return found;
        });
  }

  /** Shows a file, and each one that it reaches, the present texts of the files that they use. */
  GolfResource link(Source source) {
    if (folder == null) {
      findFolder();
    }
    if (!linked.contains(source)) {
      for (Source each : reach(source)) {
        if (linked.add(each)) {
          sources.put(each.resource(), each);
          each.resource().setProjectFolder(folder);
          each.resource().see(reach(each).stream().skip(1).map(Source::resource).toList());
        }
      }
    }
    return source.resource();
  }

  /** Holes and pieces that are opened alone belong to the folder of their course or run. */
  private void findFolder() {
    folder = library.folder();
    if (own().stream().map(Source::file).limit(1).anyMatch(above::mayMatterTo)) {
      own().stream()
          .flatMap(this::usersAbove)
          .map(user -> user.file().getParent())
          .filter(folder::startsWith)
          .max(Comparator.comparingInt(Path::getNameCount))
          .ifPresent(nearest -> folder = nearest);
      sources.keySet().forEach(resource -> resource.setProjectFolder(folder));
    }
  }

  /**
   * The files above the project that hold the course of a file's holes, or the run of its pieces.
   */
  Stream<Source> usersAbove(Source source) {
    return Stream.concat(
        link(source).declarations(HoleDeclaration.class).stream()
            .filter(hole -> ownCoursesOf(hole).isEmpty())
            .flatMap(
                hole ->
                    Stream.concat(
                        above.coursesOf(hole).stream().map(this::sourceOf),
                        above.hidingCourseOf(hole).stream())),
        pieces.runFilesAbove(source).stream());
  }

  /** The source of a part of a linked file. */
  Source sourceOf(EObject part) {
    return sources.get(GolfResource.of(part));
  }

  /**
   * The courses that list a hole of a linked file, in the order of their files: those of the
   * project, or else those above it.
   */
  List<CourseDeclaration> coursesOf(HoleDeclaration hole) {
    List<CourseDeclaration> outer =
        ownCoursesOf(hole).isEmpty() ? above.coursesOf(hole) : List.of();
    return outer.isEmpty() ? knownCoursesOf(hole) : outer;
  }

  /** The files that cannot be read, but may be what gives a hole its physics. */
  List<Source> hidingCourseOf(HoleDeclaration hole) {
    if (!ownCoursesOf(hole).isEmpty()) {
      return List.of();
    }
    Path home = sourceOf(hole).file();
    return Stream.concat(
            refused().stream().filter(source -> source.mayHideCourseOf(hole.getName(), home)),
            above.hidingCourseOf(hole).stream())
        .distinct()
        .toList();
  }

  private List<Source> refused() {
    if (refused == null) {
      refused = own().stream().filter(Source::isRefused).toList();
    }
    return refused;
  }

  /** Those in the project's files and in what they or the hole's file use. */
  private List<CourseDeclaration> ownCoursesOf(HoleDeclaration hole) {
    return knownCoursesOf(hole).stream()
        .filter(
            course ->
                inProject.contains(sourceOf(course))
                    || reach(sourceOf(hole)).contains(sourceOf(course)))
        .toList();
  }

  /** With those of any other file that has been read, such as one opened beside the project. */
  private List<CourseDeclaration> knownCoursesOf(HoleDeclaration hole) {
    if (!searchedProject) {
      searchedProject = true;
      for (Source source : own()) {
        if (source.mayHoldCourse()) {
          search(source);
          inProject.addAll(reach(source));
        }
      }
    }
    search(sourceOf(hole));
    return courses.getOrDefault(hole, Set.of()).stream()
        .sorted(Comparator.comparing(course -> GolfResource.of(course).file()))
        .toList();
  }

  /** Notes the courses in a file and in those that it reaches. */
  private void search(Source source) {
    if (searched.contains(source)) {
      return;
    }
    link(source);
    for (Source each : reach(source)) {
      if (searched.add(each)) {
        each.resource().declarations(CourseDeclaration.class).forEach(this::note);
      }
    }
  }

  private void note(CourseDeclaration course) {
    for (HoleEntry entry : Clauses.entries(course)) {
      Clauses.linked(entry.getHole())
          .ifPresent(
              hole -> courses.computeIfAbsent(hole, key -> new LinkedHashSet<>()).add(course));
    }
  }

  /** Those under which a hole is shown on its own: its first course's, if it has one. */
  Conditions conditionsOf(HoleDeclaration hole) {
    return coursesOf(hole).stream()
        .findFirst()
        .map(course -> Conditions.of(hole, course))
        .orElseGet(() -> Conditions.of(hole));
  }

  /** All that a file's snapshot depends on. While this is equal, the snapshot is still true. */
  List<Object> bearingOn(Source source) {
    search(source);
    List<Object> bearing = new ArrayList<>(List.of(folder));
    for (Source each : reach(source)) {
      bearing.add(each);
      bearing.addAll(targetsOf(each).values());
      each.attachments().forEach(library::consult);
      each.attachments().forEach(file -> bearing.add(Disk.stamp(file)));
      if (each.mayHoldPiecesOrRuns()) {
        bearing.add(pieces.circleOf(each));
      }
      for (HoleDeclaration hole : each.resource().declarations(HoleDeclaration.class)) {
        bearing.addAll(hidingCourseOf(hole));
        for (CourseDeclaration course : coursesOf(hole)) {
          bearing.add(
              List.of(
                  hole,
                  course,
                  Conditions.of(course).lineage(),
                  Conditions.of(course).declaredTheme()));
        }
      }
    }
    return bearing;
  }

  List<Path> filesDeclaring(EClass kind, String name) {
    return own().stream().filter(source -> source.declares(kind, name)).map(Source::file).toList();
  }

  /** A file that declares a name, among the project's own and those that they use. */
  Optional<Path> homeOf(EClass kind, String name) {
    return own().stream()
        .flatMap(own -> reach(own).stream())
        .filter(source -> source.declares(kind, name))
        .map(Source::file)
        .findFirst();
  }
}
