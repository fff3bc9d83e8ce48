package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.edit.DeclarationWriter;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.index.DamagedText;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.GolfResourceSet;
import dev.puttsmith.dsl.index.ProjectIndex;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.dsl.index.SourceStore;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** The only implementation of {@link Project}. One lock guards its texts, index and resources. */
public final class DefaultProject implements Project {
  /** Work that reads several files. */
  @FunctionalInterface
  public interface Work<T, E extends Exception> {
    T run() throws IOException, E;
  }

  private final SourceStore store;
  private final SnapshotCache snapshots = new SnapshotCache();

  /** Changes wait here, so that a key press never waits for a parse on another thread. */
  private final Queue<Runnable> pendingChanges = new ConcurrentLinkedQueue<>();

  private GolfResourceSet set;
  private boolean frozen;

  public DefaultProject(Path path) {
    store = new SourceStore(Optional.of(path.toAbsolutePath().normalize()));
  }

  @Override
  public List<Path> files() throws IOException {
    pendingChanges.add(store::invalidateListings);
    return store.listOwnFiles();
  }

  @Override
  public Set<Path> consulted() {
    return store.consulted();
  }

  @Override
  public void put(Path file, String text, long version) {
    pendingChanges.add(() -> store.put(file, text, version));
  }

  @Override
  public void forget(Path file) {
    pendingChanges.add(
        () -> {
          store.forget(file);
          snapshots.remove(file.toAbsolutePath().normalize());
        });
  }

  @Override
  public synchronized void parse(Path file) throws IOException {
    current().describe(file);
  }

  @Override
  public synchronized Snapshot snapshot(Path file, BooleanSupplier cancelled) throws IOException {
    FileDescription described = current().describe(file);
    Runnable checkCancelled =
        () -> {
          if (cancelled.getAsBoolean()) {
            throw new CancellationException();
          }
        };
    checkCancelled.run();
    set.index().ownFiles(checkCancelled);
    if (!frozen && !snapshots.isChecked(set, described)) {
      set.makeRoomFor(described);
    }
    return snapshots.snapshot(set, described, cancelled::getAsBoolean);
  }

  @Override
  public FileEdit add(Path file, Hole hole) throws IOException {
    return add(file, "Add hole", writer -> writer.of(hole));
  }

  @Override
  public FileEdit add(Path file, Piece piece) throws IOException {
    return add(file, "Add piece", writer -> writer.of(piece));
  }

  private FileEdit add(
      Path file,
      String label,
      Function<DeclarationWriter, DeclarationWriter.DeclarationText> writing)
      throws IOException {
    return read(
        file,
        resource -> {
          DeclarationWriter writer =
              new DeclarationWriter(
                  resource.file(), DeviceTranslator.presetsInScope(resource.root()));
          TextRewrite rewrite =
              writing
                  .apply(writer)
                  .addedTo(resource, need -> set.index().homeOf(need.kind(), need.name()));
          return resource.source().edit(label, rewrite.replacements());
        });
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
    ProjectIndex index = current().index();
    Path absolute = file.toAbsolutePath().normalize();
    // The new text takes the place of whatever that file has now.
    return writing
        .apply(new DeclarationWriter(absolute, List.of()))
        .asFile(
            absolute,
            need -> index.homeOf(need.kind(), need.name()).filter(home -> !home.equals(absolute)));
  }

  /** Looks into the linked Xtext resource of a file's present text. */
  public synchronized <T> T read(Path file, Function<GolfResource, T> reader) throws IOException {
    FileDescription described = current().describe(file);
    if (!frozen) {
      set.makeRoomFor(described);
    }
    return atOneMoment(() -> reader.apply(set.resourceOf(described).link()));
  }

  /** Has every call within see the same texts, and the same objects of the model. */
  public synchronized <T, E extends Exception> T atOnce(Work<T, E> work) throws IOException, E {
    pendingChanges.add(store::invalidateListings);
    catchUp();
    return atOneMoment(work);
  }

  /** The files above the project whose courses or runs take something from this one. */
  public synchronized List<Path> usersAbove(Path file) throws IOException {
    FileDescription described = current().describe(file);
    return set.index().users().above(described).map(FileDescription::path).toList();
  }

  /** Whether none of a file can be read, although it may have this word. */
  public synchronized boolean mayHide(Path file, String word) throws IOException {
    SourceFile source = current().describe(file).source();
    return source.isRefused() && new DamagedText(source).mayMention(word);
  }

  private <T, E extends Exception> T atOneMoment(Work<T, E> work) throws IOException, E {
    boolean wasFrozen = frozen;
    frozen = true;
    try {
      return work.run();
    } finally {
      frozen = wasFrozen;
    }
  }

  /** Starting Xtext takes a while, and is left to the first call that needs a parse. */
  private GolfResourceSet current() {
    catchUp();
    if (set == null) {
      set = GolfResourceSet.over(store);
    }
    return set;
  }

  private void catchUp() {
    while (!frozen && !pendingChanges.isEmpty()) {
      pendingChanges.remove().run();
    }
  }
}
