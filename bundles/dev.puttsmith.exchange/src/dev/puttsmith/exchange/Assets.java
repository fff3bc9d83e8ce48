package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The designer's own pictures, models and sounds, and the names of their copies in an export. */
public final class Assets {
  private final FileNames fileNames = new FileNames();
  private final Map<String, String> names = new LinkedHashMap<>();

  /** The copy's name, which tells nothing of the designer's folders. */
  public String nameFor(String file) {
    return names.computeIfAbsent(file, this::newName);
  }

  /** Every file that was named so far, whether it exists or not. */
  public List<Path> files() {
    return names.keySet().stream().flatMap(file -> pathOf(file).stream()).toList();
  }

  /** The contents by the copies' names. Validation has warned of those that are missing. */
  public Map<String, byte[]> contents() throws IOException {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Map.Entry<String, String> named : names.entrySet()) {
      Optional<Path> file =
          pathOf(named.getKey()).filter(Files::isRegularFile).filter(Files::isReadable);
      if (file.isPresent()) {
        contents.put(named.getValue(), Files.readAllBytes(file.get()));
      }
    }
    return contents;
  }

  private String newName(String file) {
    String last = file.replaceFirst("(?s).*[/\\\\]", "");
    String stem = last.replaceFirst("\\.[A-Za-z0-9]{1,8}$", "");
    return "art/" + fileNames.from(stem) + last.substring(stem.length()).toLowerCase(Locale.ROOT);
  }

  private static Optional<Path> pathOf(String file) {
    try {
      return Optional.of(Path.of(file));
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }
}
