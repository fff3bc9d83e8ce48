package dev.puttsmith.dsl.index;

import com.google.common.collect.Iterables;
import dev.puttsmith.model.golf.MGolfPackage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.IEObjectDescription;

/**
 * Finds the courses that list a hole and the runs that see a piece, since they decide how it is
 * played. The project's own count first. For a file that was opened without them, it looks at the
 * files that lie directly in the folders above, and the nearest folder wins.
 */
public final class UserSearch {
  /** A course that lists a hole. */
  record Listing(FileDescription file, IEObjectDescription course) {}

  private static final Comparator<FileDescription> BY_PATH =
      Comparator.comparing(FileDescription::path);

  private final GolfResourceSet set;
  private final SourceStore store;
  private final ProjectIndex index;
  private final Map<Path, Group> folders = new HashMap<>();
  private final Map<FileDescription, Group> outsiders = new HashMap<>();
  private Group members;
  private Group edited;

  UserSearch(GolfResourceSet set, SourceStore store, ProjectIndex index) {
    this.set = set;
    this.store = store;
    this.index = index;
  }

  /** In the order of their files. A course that an editor holds beside the project counts last. */
  List<Listing> coursesOf(FileDescription home, URI hole) {
    return firstFound(
        Stream.of(Stream.of(ownGroupOf(home)), groupsAbove(home), Stream.of(edited()))
            .flatMap(groups -> groups),
        group -> group.coursesOf(hole));
  }

  /** The same courses, in a form that stays equal from one text of their files to the next. */
  List<String> namesOfCourses(FileDescription home, URI hole) {
    return coursesOf(home, hole).stream()
        .map(listing -> listing.file().path() + "#" + listing.course().getName())
        .toList();
  }

  /** The files that cannot be read, but may be what gives a hole its physics. */
  public List<FileDescription> hidingCourseOf(FileDescription home, URI hole, String name) {
    if (!ownGroupOf(home).coursesOf(hole).isEmpty()) {
      return List.of();
    }
    Stream<FileDescription> above =
        firstFound(groupsAbove(home), group -> group.claimants(home, hole, name)).stream()
            .filter(claimant -> !claimant.intact())
            .map(Claimant::file);
    Stream<FileDescription> own =
        members().damaged.stream()
            .filter(file -> file.source().isRefused() && mayList(file, name, home));
    return Stream.concat(own, above).distinct().toList();
  }

  /** The files with a run that sees this one, in their order. */
  List<FileDescription> runFilesOf(FileDescription home) {
    return home.declares(MGolfPackage.Literals.PIECE)
        ? firstFound(
            Stream.concat(Stream.of(ownGroupOf(home)), groupsAbove(home)),
            group -> group.runFiles.getOrDefault(home, List.of()))
        : List.of();
  }

  /** The files above the project that hold the course of a file's holes, or its pieces' run. */
  public Stream<FileDescription> above(FileDescription home) {
    Group own = ownGroupOf(home);
    List<FileDescription> found = new ArrayList<>();
    for (IEObjectDescription hole : home.getExportedObjectsByType(MGolfPackage.Literals.HOLE)) {
      URI uri = hole.getEObjectURI();
      if (own.coursesOf(uri).isEmpty()) {
        firstFound(groupsAbove(home), group -> group.coursesOf(uri))
            .forEach(listing -> found.add(listing.file()));
        found.addAll(hidingCourseOf(home, uri, hole.getName().toString()));
      }
    }
    if (!own.runFiles.containsKey(home)) {
      found.addAll(runFilesOf(home));
    }
    return found.stream().distinct().filter(file -> !own.files.contains(file));
  }

  /** The files whose pieces might stand beside those of one, in their order. */
  List<FileDescription> pieceFilesAround(FileDescription home) {
    return Stream.concat(members().files.stream(), seenWith(home))
        .distinct()
        .filter(file -> file.declares(MGolfPackage.Literals.PIECE))
        .sorted(BY_PATH)
        .toList();
  }

  /** Whether a file that could not be read at all may hold a piece or a run for this one. */
  public boolean mayHidePiecesOrRuns(FileDescription home) {
    return members().mayHidePiecesOrRuns
        || seenWith(home).anyMatch(file -> file.source().isRefused());
  }

  /** All that it and its runs see. */
  private Stream<FileDescription> seenWith(FileDescription home) {
    return index.withUsed(Stream.concat(Stream.of(home), runFilesOf(home).stream()));
  }

  private static boolean mayList(FileDescription file, String hole, FileDescription home) {
    return file.damage().filter(text -> text.mayList(hole, home.path())).isPresent();
  }

  /** Each group is searched only if those before it had nothing. */
  private static <T> List<T> firstFound(Stream<Group> groups, Function<Group, List<T>> search) {
    return groups.map(search).filter(found -> !found.isEmpty()).findFirst().orElse(List.of());
  }

  /** The project's files and those that they use. */
  private Group members() {
    if (members == null) {
      members = new Group(index.allFiles().stream());
    }
    return members;
  }

  private Group edited() {
    if (edited == null) {
      edited = new Group(index.withUsed(store.given().stream().map(set::describe)));
    }
    return edited;
  }

  private Group ownGroupOf(FileDescription home) {
    Group project = members();
    return project.files.contains(home)
        ? project
        : outsiders.computeIfAbsent(
            home,
            key ->
                new Group(Stream.concat(project.files.stream(), index.withUsed(Stream.of(home)))));
  }

  private Stream<Group> groupsAbove(FileDescription home) {
    return store
        .foldersAbove(home.path())
        .map(
            folder ->
                folders.computeIfAbsent(
                    folder,
                    key -> new Group(store.directlyIn(folder).stream().map(set::describe))));
  }

  /** A file that lists a hole, or may; it is intact if a course of it without errors does. */
  private record Claimant(FileDescription file, boolean intact) {}

  /** Some files, with what their courses list and their runs see turned the other way round. */
  private final class Group {
    private final Set<FileDescription> files;
    private final List<FileDescription> damaged = new ArrayList<>();
    private final Map<URI, List<Listing>> listings = new HashMap<>();
    private final Map<FileDescription, List<FileDescription>> runFiles = new HashMap<>();
    private boolean mayHidePiecesOrRuns;

    Group(Stream<FileDescription> some) {
      files = some.sorted(BY_PATH).collect(Collectors.toCollection(LinkedHashSet::new));
      for (FileDescription file : files) {
        file.getExportedObjectsByType(MGolfPackage.Literals.COURSE)
            .forEach(course -> addListings(file, course));
        if (file.declares(MGolfPackage.Literals.RUN)) {
          for (FileDescription seen : index.visibleFrom(file).files()) {
            runFiles.computeIfAbsent(seen, key -> new ArrayList<>()).add(file);
            mayHidePiecesOrRuns |= seen.source().isRefused();
          }
        }
        if (file.damage().isPresent()) {
          damaged.add(file);
          mayHidePiecesOrRuns |=
              file.source().isRefused() && file.damage().get().mayHoldPiecesOrRuns();
        }
      }
    }

    private void addListings(FileDescription file, IEObjectDescription course) {
      VisibleFiles scope = index.visibleFrom(file);
      for (String name : FileDescription.holesOf(course)) {
        IEObjectDescription hole =
            Iterables.getFirst(
                scope.getExportedObjects(
                    MGolfPackage.Literals.HOLE, QualifiedName.create(name), false),
                null);
        if (hole != null) {
          listings
              .computeIfAbsent(hole.getEObjectURI(), key -> new ArrayList<>())
              .add(new Listing(file, course));
        }
      }
    }

    List<Listing> coursesOf(URI hole) {
      return listings.getOrDefault(hole, List.of());
    }

    List<Claimant> claimants(FileDescription home, URI hole, String name) {
      Set<FileDescription> intact =
          coursesOf(hole).stream()
              .filter(listing -> FileDescription.isIntact(listing.course()))
              .map(Listing::file)
              .collect(Collectors.toSet());
      return Stream.concat(
              coursesOf(hole).stream().map(Listing::file),
              damaged.stream().filter(file -> file != home && mayList(file, name, home)))
          .distinct()
          .sorted(BY_PATH)
          .map(file -> new Claimant(file, intact.contains(file)))
          .toList();
    }
  }
}
