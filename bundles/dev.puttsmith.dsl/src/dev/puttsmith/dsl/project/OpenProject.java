package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Assistant;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.assist.GolfAssistant;
import dev.puttsmith.dsl.edit.Manuscript;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.Devices;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** The only implementation of {@link Project}. A single lock guards its files, links and snapshots. */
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
  public Set<Path> consulted() {
    return library.consulted();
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
  public synchronized void parse(Path file) throws IOException {
    catchUp();
    library.source(file).resource();
  }

  @Override
  public synchronized Snapshot snapshot(Path file) throws IOException {
    catchUp();
    return snapshotOf(library.source(file));
  }

  @Override
  public Edit add(Path file, Hole hole) throws IOException {
    return add(file, "Add hole", manuscript -> manuscript.of(hole));
  }

  @Override
  public Edit add(Path file, Piece piece) throws IOException {
    return add(file, "Add piece", manuscript -> manuscript.of(piece));
  }

  private synchronized Edit add(
      Path file, String label, Function<Manuscript, Manuscript.Draft> writing) throws IOException {
    catchUp();
    Source source = library.source(file);
    GolfResource resource = links.link(source);
    Manuscript.Draft draft =
        writing.apply(new Manuscript(source.file(), Devices.presetsSeenBy(resource.root())));
    return source.edit(
        label,
        draft.addedTo(resource, need -> links.homeOf(need.kind(), need.name())).replacements());
  }

  @Override
  public String fileOf(Hole hole, Path file) {
    return fileOf(file, manuscript -> manuscript.of(hole));
  }

  @Override
  public String fileOf(Piece piece, Path file) {
    return fileOf(file, manuscript -> manuscript.of(piece));
  }

  private synchronized String fileOf(Path file, Function<Manuscript, Manuscript.Draft> writing) {
    catchUp();
    Path absolute = file.toAbsolutePath().normalize();
    // The new text takes the place of whatever that file has now.
    return writing
        .apply(new Manuscript(absolute, List.of()))
        .asFile(
            absolute,
            need -> links.homeOf(need.kind(), need.name()).filter(home -> !home.equals(absolute)));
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

  /** The files above the project whose courses or runs take something from this one. */
  public synchronized List<Path> usersAbove(Path file) throws IOException {
    catchUp();
    return links.usersAbove(library.source(file)).map(Source::file).toList();
  }

  /** Whether none of a file can be read, although it may have this word. */
  public synchronized boolean mayHide(Path file, String word) throws IOException {
    catchUp();
    Source source = library.source(file);
    return source.isRefused() && source.mayMention(word);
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
