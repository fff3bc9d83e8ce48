package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Completion;
import dev.puttsmith.dsl.Assistant.Completion.Kind;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Literals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Completes the path of a {@code use} from the disk, one folder at a time. */
final class FileNames {
  private FileNames() {}

  static List<Completion> at(Place place, Path file) {
    Span replaced = place.inside().map(Word::span).orElse(place.typed());
    String typed = place.text().substring(replaced.offset(), place.caret()).replaceFirst("^\"", "");
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    Set<String> present = place.others().stream().map(Word::text).collect(Collectors.toSet());
    List<Completion> completions = new ArrayList<>();
    for (Path entry : entriesOf(file, folder)) {
      String path = folder + entry.getFileName();
      String quoted = Literals.quoted(path);
      if (path.regionMatches(true, 0, typed, 0, typed.length())
          && !present.contains(quoted)
          && !entry.normalize().equals(file)) {
        String meaning =
            Files.isDirectory(entry)
                ? "Every .golf file below this folder."
                : "The names in this file, and those that it can see.";
        completions.add(new Completion(Kind.FILE, path, meaning, replaced, quoted, List.of()));
      }
    }
    return completions;
  }

  private static List<Path> entriesOf(Path file, String folder) {
    try (Stream<Path> entries = Files.list(file.getParent().resolve(folder))) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .filter(entry -> Files.isDirectory(entry) || entry.toString().endsWith(".golf"))
          .sorted()
          .toList();
    } catch (IOException | InvalidPathException noSuchFolder) {
      return List.of();
    }
  }
}
