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
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** The one kind of {@link Project}. A single lock guards its files, links and snapshots. */
public final class OpenProject implements Project {
  private final Library library;
  private final Map<Path, FileSnapshot> snapshots = new HashMap<>();

  /** Changes wait here, so that a key press never waits for a parse on another thread. */
  private final Queue<Runnable> news = new ConcurrentLinkedQueue<>();

  private Links links;

  public OpenProject(Path path) {
    library = new Library(path);
    links = new Links(library);
  }

  @Override
  public synchronized List<Path> files() throws IOException {
    catchUp();
    links = new Links(library);
    library.relist();
    return library.files();
  }

  @Override
  public void put(Path file, String text, long version) {
    news.add(() -> library.put(file, text, version));
  }

  @Override
  public void forget(Path file) {
    news.add(
        () -> {
          library.forget(file);
          snapshots.remove(file.toAbsolutePath().normalize());
        });
  }

  @Override
  public synchronized Snapshot snapshot(Path file) throws IOException {
    catchUp();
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
    catchUp();
    return reader.apply(links.link(library.source(file)));
  }

  private void catchUp() {
    while (!news.isEmpty()) {
      news.remove().run();
      links = new Links(library);
    }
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
