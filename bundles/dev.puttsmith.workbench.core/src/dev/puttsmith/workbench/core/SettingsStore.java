package dev.puttsmith.workbench.core;

import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Values kept by key from one start to the next. Each change is merged into the file as it is then,
 * so that two workbenches keep each other's keys. What cannot be read counts as not set.
 */
public final class SettingsStore {
  private final Path file;
  private final Properties values;

  public SettingsStore(Path file) {
    this.file = file;
    values = read();
  }

  public Set<String> keys() {
    return values.stringPropertyNames();
  }

  public Optional<String> get(String key) {
    return Optional.ofNullable(values.getProperty(key));
  }

  public String get(String key, String otherwise) {
    return values.getProperty(key, otherwise);
  }

  public boolean get(String key, boolean otherwise) {
    return get(key).filter(Set.of("true", "false")::contains).map("true"::equals).orElse(otherwise);
  }

  public int get(String key, int otherwise) {
    return get(key)
        .filter(value -> value.matches("-?\\d{1,9}"))
        .map(Integer::valueOf)
        .orElse(otherwise);
  }

  /** The paths that {@link #putPaths} left. */
  public List<Path> paths(String key) {
    return get(key, "").lines().flatMap(line -> path(line).stream()).toList();
  }

  public void putPaths(String key, List<Path> paths) {
    put(key, paths.stream().map(Path::toString).collect(Collectors.joining("\n")));
  }

  /** Keeps a text, a number or a truth value. If the disk refuses it, it lasts for this run. */
  public synchronized void put(String key, Object value) {
    String text = value.toString();
    if (text.equals(values.setProperty(key, text))) {
      return;
    }
    try {
      Files.createDirectories(file.getParent());
      Path lock = file.resolveSibling(file.getFileName() + ".lock");
      try (FileChannel turn =
          FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        turn.lock();
        Properties merged = read();
        merged.setProperty(key, text);
        StringWriter lines = new StringWriter();
        merged.store(lines, null);
        AtomicFile.write(file, lines.toString().getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException failure) {
      System.getLogger("puttsmith")
          .log(Level.WARNING, "Cannot write {0}: {1}", file, failure.getMessage());
    }
  }

  private Properties read() {
    try {
      Properties stored = new Properties();
      stored.load(new StringReader(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)));
      return stored;
    } catch (IOException | IllegalArgumentException missingOrJunk) {
      return new Properties();
    }
  }

  private static Optional<Path> path(String text) {
    try {
      return Optional.of(Path.of(text)).filter(Path::isAbsolute);
    } catch (IllegalArgumentException junk) {
      return Optional.empty();
    }
  }
}
