package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MUse;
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
final class ProjectLinks {
  private final SourceCache cache;
  private final Map<ParsedFile, Map<MUse, SourceCache.UseTarget>> targets = new HashMap<>();
  private final Map<ParsedFile, List<ParsedFile>> reaches = new HashMap<>();
  private final Set<ParsedFile> linked = new HashSet<>();
  private final Map<GolfResource, ParsedFile> sources = new HashMap<>();
  private final Set<ParsedFile> searched = new HashSet<>();
  private final Map<MHole, Set<MCourse>> courses = new HashMap<>();
  private final Set<ParsedFile> inProject = new HashSet<>();
  private final Set<ParsedFile> tooDeep = new HashSet<>();
  private final PieceLinks pieces;
  private final ParentFolderSearch above;
  private List<ParsedFile> own;
  private List<ParsedFile> refused;
  private Path folder;
  private boolean searchedProject;

  ProjectLinks(SourceCache cache) {
    this.cache = cache;
    above = new ParentFolderSearch(cache, this);
    pieces = new PieceLinks(this, above);
  }

  PieceLinks pieces() {
    return pieces;
  }

  /** The project's own files that can be read. */
  List<ParsedFile> ownSources() {
    if (own == null) {
      own = cache.ownSources();
    }
    return own;
  }

  /** A file, and then those that it uses, directly or through others. */
  List<ParsedFile> reachableFrom(ParsedFile source) {
    return reaches.computeIfAbsent(source, this::walk);
  }

  /** Whether its uses lead through too many files in a row. It then reaches none. */
  boolean isTooDeep(ParsedFile source) {
    reachableFrom(source);
    return tooDeep.contains(source);
  }

  private List<ParsedFile> walk(ParsedFile source) {
    List<ParsedFile> reached = new ArrayList<>(List.of(source));
    Set<ParsedFile> seen = new HashSet<>(reached);
    int depth = 0;
    int endOfDepth = 1;
    for (int i = 0; i < reached.size(); i++) {
      if (i == endOfDepth) {
        endOfDepth = reached.size();
        if (++depth >= SizeLimits.USE_DEPTH) {
          tooDeep.add(source);
          return List.of(source);
        }
      }
      for (SourceCache.UseTarget target : targetsOf(reached.get(i)).values()) {
        target.sources().stream().filter(seen::add).forEach(reached::add);
      }
    }
    return reached;
  }

  Map<MUse, SourceCache.UseTarget> targetsOf(ParsedFile source) {
    return targets.computeIfAbsent(
        source,
        key -> {
          Map<MUse, SourceCache.UseTarget> found = new LinkedHashMap<>();
          for (MUse use : ClauseFinder.all(source.resource().root().getStatements(), MUse.class)) {
            if (source.resource().isIntact(use)) {
              found.put(use, cache.targetOf(use));
            }
          }
          return found;
        });
  }

  /** Shows a file, and each one that it reaches, the present texts of the files that they use. */
  GolfResource link(ParsedFile source) {
    if (folder == null) {
      findFolder();
    }
    if (!linked.contains(source)) {
      for (ParsedFile each : reachableFrom(source)) {
        if (linked.add(each)) {
          sources.put(each.resource(), each);
          each.resource().setProjectFolder(folder);
          each.resource()
              .setVisibleFiles(
                  reachableFrom(each).stream().skip(1).map(ParsedFile::resource).toList());
        }
      }
    }
    return source.resource();
  }

  /** Holes and pieces that are opened alone belong to the folder of their course or run. */
  private void findFolder() {
    folder = cache.folder();
    if (ownSources().stream().map(ParsedFile::file).limit(1).anyMatch(above::mayMatterTo)) {
      ownSources().stream()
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
  Stream<ParsedFile> usersAbove(ParsedFile source) {
    return Stream.concat(
        link(source).declarations(MHole.class).stream()
            .filter(hole -> ownCoursesOf(hole).isEmpty())
            .flatMap(
                hole ->
                    Stream.concat(
                        above.coursesOf(hole).stream().map(this::sourceOf),
                        above.hidingCourseOf(hole).stream())),
        pieces.runFilesAbove(source).stream());
  }

  /** The source of a part of a linked file. */
  ParsedFile sourceOf(EObject part) {
    return sources.get(GolfResource.of(part));
  }

  /**
   * The courses that list a hole of a linked file, in the order of their files: those of the
   * project, or else those above it.
   */
  List<MCourse> coursesOf(MHole hole) {
    List<MCourse> outer = ownCoursesOf(hole).isEmpty() ? above.coursesOf(hole) : List.of();
    return outer.isEmpty() ? knownCoursesOf(hole) : outer;
  }

  /** The files that cannot be read, but may be what gives a hole its physics. */
  List<ParsedFile> hidingCourseOf(MHole hole) {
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

  private List<ParsedFile> refused() {
    if (refused == null) {
      refused = ownSources().stream().filter(ParsedFile::isRefused).toList();
    }
    return refused;
  }

  /** Those in the project's files and in what they or the hole's file use. */
  private List<MCourse> ownCoursesOf(MHole hole) {
    return knownCoursesOf(hole).stream()
        .filter(
            course ->
                inProject.contains(sourceOf(course))
                    || reachableFrom(sourceOf(hole)).contains(sourceOf(course)))
        .toList();
  }

  /** With those of any other file that has been read, such as one opened beside the project. */
  private List<MCourse> knownCoursesOf(MHole hole) {
    if (!searchedProject) {
      searchedProject = true;
      for (ParsedFile source : ownSources()) {
        if (source.mayHoldCourse()) {
          search(source);
          inProject.addAll(reachableFrom(source));
        }
      }
    }
    search(sourceOf(hole));
    return courses.getOrDefault(hole, Set.of()).stream()
        .sorted(Comparator.comparing(course -> GolfResource.of(course).file()))
        .toList();
  }

  /** Notes the courses in a file and in those that it reaches. */
  private void search(ParsedFile source) {
    if (searched.contains(source)) {
      return;
    }
    link(source);
    for (ParsedFile each : reachableFrom(source)) {
      if (searched.add(each)) {
        each.resource().declarations(MCourse.class).forEach(this::note);
      }
    }
  }

  private void note(MCourse course) {
    for (MHoleEntry entry : ClauseFinder.entries(course)) {
      ClauseFinder.linked(entry.getHole())
          .ifPresent(
              hole -> courses.computeIfAbsent(hole, key -> new LinkedHashSet<>()).add(course));
    }
  }

  /** Those under which a hole is shown on its own: its first course's, if it has one. */
  PlayConditions conditionsOf(MHole hole) {
    return coursesOf(hole).stream()
        .findFirst()
        .map(course -> PlayConditions.of(hole, course))
        .orElseGet(() -> PlayConditions.of(hole));
  }

  /** All that a file's snapshot depends on. While this is equal, the snapshot is still true. */
  List<Object> dependenciesOf(ParsedFile source) {
    search(source);
    List<Object> bearing = new ArrayList<>(List.of(folder));
    for (ParsedFile each : reachableFrom(source)) {
      bearing.add(each);
      bearing.addAll(targetsOf(each).values());
      each.attachments().forEach(cache::recordDependency);
      each.attachments().forEach(file -> bearing.add(DiskReader.stamp(file)));
      if (each.mayHoldPiecesOrRuns()) {
        bearing.add(pieces.relatedFilesOf(each));
      }
      for (MHole hole : each.resource().declarations(MHole.class)) {
        bearing.addAll(hidingCourseOf(hole));
        for (MCourse course : coursesOf(hole)) {
          bearing.add(
              List.of(
                  hole,
                  course,
                  PlayConditions.of(course).extendsChain(),
                  PlayConditions.of(course).declaredTheme()));
        }
      }
    }
    return bearing;
  }

  List<Path> filesDeclaring(EClass kind, String name) {
    return ownSources().stream()
        .filter(source -> source.declares(kind, name))
        .map(ParsedFile::file)
        .toList();
  }

  /** A file that declares a name, among the project's own and those that they use. */
  Optional<Path> declaringFileOf(EClass kind, String name) {
    return ownSources().stream()
        .flatMap(own -> reachableFrom(own).stream())
        .filter(source -> source.declares(kind, name))
        .map(ParsedFile::file)
        .findFirst();
  }
}
