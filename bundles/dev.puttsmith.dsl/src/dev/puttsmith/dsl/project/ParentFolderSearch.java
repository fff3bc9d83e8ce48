package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MRun;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the course of a hole, or the run of a piece, that was opened without it. It looks at the
 * files that lie directly in the folders above, outside the project, and the nearest folder wins. A
 * file is parsed only if its words say that it may be the one.
 */
final class ParentFolderSearch {
  private final SourceCache cache;
  private final ProjectLinks links;
  private final Map<Path, List<ParsedFile>> folders = new HashMap<>();
  private final Map<MHole, List<MCourse>> courses = new HashMap<>();
  private final Map<ParsedFile, List<ParsedFile>> runs = new HashMap<>();

  ParentFolderSearch(SourceCache cache, ProjectLinks links) {
    this.cache = cache;
    this.links = links;
  }

  /** Whether any of them might hold a course or a run. Most projects have none. */
  boolean mayMatterTo(Path file) {
    return foldersAbove(file)
        .anyMatch(
            folder ->
                folder.stream()
                    .anyMatch(source -> source.mayHoldCourse() || source.mayHoldPiecesOrRuns()));
  }

  /** In the order of their files. */
  List<MCourse> coursesOf(MHole hole) {
    return courses.computeIfAbsent(
        hole, key -> nearest(links.sourceOf(hole), source -> coursesListing(hole, source)));
  }

  /** The files with a run that sees this one. */
  List<ParsedFile> withRunsOf(ParsedFile pieces) {
    return runs.computeIfAbsent(
        pieces,
        key ->
            nearest(
                pieces,
                source ->
                    Stream.of(source)
                        .filter(each -> each.mayHoldPiecesOrRuns() && each.mayUseOthers())
                        .filter(each -> !each.resource().declarations(MRun.class).isEmpty())
                        .filter(each -> links.reachableFrom(each).contains(pieces))));
  }

  /** The broken files that use a hole and may be its course, where no nearer one is. */
  List<ParsedFile> hidingCourseOf(MHole hole) {
    ParsedFile home = links.sourceOf(hole);
    List<ParsedFile> claimants =
        nearest(
            home,
            source ->
                Stream.of(source)
                    .filter(
                        each ->
                            each.mayHideCourseOf(hole.getName(), home.file())
                                || coursesListing(hole, each).findAny().isPresent()));
    return claimants.stream()
        .filter(source -> coursesListing(hole, source).noneMatch(source.resource()::isIntact))
        .toList();
  }

  private Stream<MCourse> coursesListing(MHole hole, ParsedFile source) {
    if (!source.mayMention(hole.getName())
        || !source.mayHoldCourse()
        || source.resource().declarations(MCourse.class).isEmpty()) {
      return Stream.empty();
    }
    return links.link(source).declarations(MCourse.class).stream()
        .filter(
            course ->
                ClauseFinder.entries(course).stream()
                    .anyMatch(
                        entry -> ClauseFinder.linked(entry.getHole()).equals(Optional.of(hole))));
  }

  private <T> List<T> nearest(ParsedFile start, Function<ParsedFile, Stream<T>> search) {
    return foldersAbove(start.file())
        .map(folder -> folder.stream().filter(source -> source != start).flatMap(search).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private Stream<List<ParsedFile>> foldersAbove(Path file) {
    return cache
        .foldersAbove(file)
        .map(folder -> folders.computeIfAbsent(folder, cache::directlyIn));
  }
}
