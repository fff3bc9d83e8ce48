package dev.puttsmith.exchange.web;

import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** A game in the browser that follows its files as they are saved. */
public final class LiveGame implements AutoCloseable {
  /** Looking at sizes and dates works on every file system, and whatever way an editor saves. */
  private static final int LOOK_MILLIS = 250;

  /** Where the game comes from. It is asked on a thread of the server's. */
  public interface GameSource {
    /** The project's own files as they are now. */
    List<Path> files() throws IOException;

    GameSnapshot read();
  }

  /**
   * The result of loading the files once.
   *
   * @param game empty when there are errors
   * @param used every file that was read or looked for, art among them, in the project or outside
   */
  public record GameSnapshot(
      Optional<Game> game, List<String> errors, List<String> warnings, List<Path> used) {
    public static GameSnapshot failed(String error) {
      return new GameSnapshot(Optional.empty(), List.of(error), List.of(), List.of());
    }
  }

  private final GameServer server;
  private final GameSource source;
  private final Consumer<GameSnapshot> onEdition;
  private final Thread follower = new Thread(this::follow, "Live game");
  private final Set<Path> watched = new HashSet<>();

  private LiveGame(GameServer server, GameSource source, Consumer<GameSnapshot> onEdition) {
    this.server = server;
    this.source = source;
    this.onEdition = onEdition;
  }

  /**
   * Starts to serve.
   *
   * @param port empty for the usual one or, if that is taken, any
   * @param onEdition is given each reading, once the page can show it
   */
  public static LiveGame start(
      OptionalInt port, GameSource source, Consumer<GameSnapshot> onEdition) throws IOException {
    LiveGame live = new LiveGame(new GameServer(port), source, onEdition);
    live.follower.setDaemon(true);
    live.follower.start();
    return live;
  }

  public URI address() {
    return server.address();
  }

  /** Waits until it is closed. */
  public void await() throws InterruptedException {
    follower.join();
  }

  @Override
  public void close() {
    follower.interrupt();
    server.close();
  }

  private void follow() {
    try {
      while (true) {
        Map<Path, String> before = stamps();
        GameSnapshot snapshot = publish();
        if (follower.isInterrupted()) {
          return;
        }
        onEdition.accept(snapshot);
        // Files that this reading was the first to use were read as they are now.
        watched.forEach(file -> before.computeIfAbsent(file, LiveGame::stampOf));
        while (stamps().equals(before)) {
          Thread.sleep(LOOK_MILLIS);
        }
      }
    } catch (InterruptedException | CancellationException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private GameSnapshot publish() {
    GameSnapshot snapshot = source.read();
    watched.addAll(snapshot.used());
    if (snapshot.game().isPresent()) {
      try {
        server.show(new WebExport().pack(snapshot.game().get()));
      } catch (IOException failure) {
        snapshot = GameSnapshot.failed("The game cannot be built: " + IoMessages.reason(failure));
      }
    }
    server.showErrors(snapshot.errors());
    return snapshot;
  }

  private Map<Path, String> stamps() {
    Map<Path, String> stamps = new HashMap<>();
    watched.forEach(file -> stamps.put(file, stampOf(file)));
    try {
      source.files().forEach(file -> stamps.put(file, stampOf(file)));
    } catch (IOException unreadable) {
      // The files drop out of the stamps, so the next reading comes and gives the reason.
    }
    return stamps;
  }

  private static String stampOf(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.lastModifiedTime() + " " + facts.size() + " " + facts.fileKey();
    } catch (IOException missing) {
      return "";
    }
  }
}
