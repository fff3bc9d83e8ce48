package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.edit.DeclarationWriter;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/**
 * The only implementation of {@link Project}. A single lock guards its files, links and snapshots.
 */
public final class DefaultProject implements Project {
  private final SourceCache cache;
  private final Map<Path, FileSnapshot> snapshots = new HashMap<>();

  /** Changes wait here, so that a key press never waits for a parse on another thread. */
  private final Queue<Runnable> pendingChanges = new ConcurrentLinkedQueue<>();

  private ProjectLinks links;

  public DefaultProject(Path path) {
    cache = new SourceCache(path);
    links = new ProjectLinks(cache);
  }

  @Override
  public synchronized List<Path> files() throws IOException {
    catchUp();
    links = new ProjectLinks(cache);
    cache.invalidateFileList();
    return cache.files();
  }

  @Override
  public Set<Path> consulted() {
    return cache.consulted();
  }

  @Override
  public void put(Path file, String text, long version) {
    pendingChanges.add(() -> cache.put(file, text, version));
  }

  @Override
  public void forget(Path file) {
    pendingChanges.add(
        () -> {
          cache.forget(file);
          snapshots.remove(file.toAbsolutePath().normalize());
        });
  }

  @Override
  public synchronized void parse(Path file) throws IOException {
    catchUp();
    cache.source(file).resource();
  }

  @Override
  public synchronized Snapshot snapshot(Path file) throws IOException {
    catchUp();
    return snapshotOf(cache.source(file));
  }

  @Override
  public FileEdit add(Path file, Hole hole) throws IOException {
    return add(file, "Add hole", writer -> writer.of(hole));
  }

  @Override
  public FileEdit add(Path file, Piece piece) throws IOException {
    return add(file, "Add piece", writer -> writer.of(piece));
  }

  private synchronized FileEdit add(
      Path file,
      String label,
      Function<DeclarationWriter, DeclarationWriter.DeclarationText> writing)
      throws IOException {
    catchUp();
    ParsedFile source = cache.source(file);
    GolfResource resource = links.link(source);
    DeclarationWriter.DeclarationText draft =
        writing.apply(
            new DeclarationWriter(source.file(), DeviceTranslator.presetsInScope(resource.root())));
    return source.edit(
        label,
        draft
            .addedTo(resource, need -> links.declaringFileOf(need.kind(), need.name()))
            .replacements());
  }

  @Override
  public String fileOf(Hole hole, Path file) {
    return fileOf(file, writer -> writer.of(hole));
  }

  @Override
  public String fileOf(Piece piece, Path file) {
    return fileOf(file, writer -> writer.of(piece));
  }

  private synchronized String fileOf(
      Path file, Function<DeclarationWriter, DeclarationWriter.DeclarationText> writing) {
    catchUp();
    Path absolute = file.toAbsolutePath().normalize();
    // The new text takes the place of whatever that file has now.
    return writing
        .apply(new DeclarationWriter(absolute, List.of()))
        .asFile(
            absolute,
            need ->
                links
                    .declaringFileOf(need.kind(), need.name())
                    .filter(home -> !home.equals(absolute)));
  }

  /**
   * Looks into the linked Xtext resource of a file's present text. Links can be followed only
   * during the call, since the next change to the project may undo them.
   */
  public synchronized <T> T read(Path file, Function<GolfResource, T> reader) throws IOException {
    catchUp();
    return reader.apply(links.link(cache.source(file)));
  }

  /** The files above the project whose courses or runs take something from this one. */
  public synchronized List<Path> usersAbove(Path file) throws IOException {
    catchUp();
    return links.usersAbove(cache.source(file)).map(ParsedFile::file).toList();
  }

  /** Whether none of a file can be read, although it may have this word. */
  public synchronized boolean mayHide(Path file, String word) throws IOException {
    catchUp();
    ParsedFile source = cache.source(file);
    return source.isRefused() && source.mayMention(word);
  }

  private void catchUp() {
    while (!pendingChanges.isEmpty()) {
      pendingChanges.remove().run();
      links = new ProjectLinks(cache);
    }
  }

  private FileSnapshot snapshotOf(ParsedFile source) {
    FileSnapshot known = snapshots.get(source.file());
    if (known != null && known.isUpToDate(source, links)) {
      return known;
    }
    // Files may refer to each other, so a snapshot is on record before it asks for others.
    FileSnapshot fresh = new FileSnapshot(source, links);
    snapshots.put(source.file(), fresh);
    fresh.link(new SnapshotLinker(links, this::snapshotOf));
    return fresh;
  }
}
