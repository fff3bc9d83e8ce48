package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Assistant;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.assist.GolfAssistant;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The one kind of {@link Project}. A single lock guards its files, links and snapshots. */
public final class OpenProject implements Project {
  private final Library library;
  private final Map<Path, FileSnapshot> snapshots = new HashMap<>();
  private Links links;

  public OpenProject(Path path) {
    library = new Library(path);
    links = new Links(library);
  }

  @Override
  public synchronized List<Path> files() throws IOException {
    links = new Links(library);
    library.relist();
    return library.files();
  }

  @Override
  public synchronized void put(Path file, String text, long version) {
    library.put(file, text, version);
    links = new Links(library);
  }

  @Override
  public synchronized void forget(Path file) {
    library.forget(file);
    snapshots.remove(file.toAbsolutePath().normalize());
    links = new Links(library);
  }

  @Override
  public synchronized Snapshot snapshot(Path file) throws IOException {
    return snapshotOf(library.source(file));
  }

  @Override
  public Assistant assistant() {
    return new GolfAssistant(this);
  }

  /**
   * Looks into the linked Xtext resource of a file's present text. Links can be followed only
   * during the call, since the next change to the project may undo them.
   */
  public synchronized <T> T read(Path file, Function<GolfResource, T> reader) throws IOException {
    return reader.apply(links.link(library.source(file)));
  }

  private FileSnapshot snapshotOf(Source source) {
    FileSnapshot known = snapshots.get(source.file());
    if (known != null && known.isTrueOf(source, links)) {
      return known;
    }
    // Files may refer to each other, so a snapshot is on record before it asks for others.
    FileSnapshot fresh = new FileSnapshot(source, links);
    snapshots.put(source.file(), fresh);
    fresh.connect(new Connections(links, this::snapshotOf));
    return fresh;
  }
}
