package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.AttachmentKind;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion.Kind;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Completes the path of a {@code use}, a picture, a model or a sound from the disk, one folder at a
 * time.
 */
final class PathCompleter {
  private PathCompleter() {}

  static List<Completion> ofUse(CaretContext caretContext, Path file) {
    Set<String> present =
        caretContext.others().stream().map(EditorToken::text).collect(Collectors.toSet());
    List<Completion> all =
        at(
            caretContext,
            file,
            name -> name.endsWith(".golf"),
            "The names in this file, and those that it can see.",
            "Every .golf file below this folder.");
    return all.stream().filter(completion -> !present.contains(completion.text())).toList();
  }

  static List<Completion> of(AttachmentKind medium, CaretContext caretContext, Path file) {
    return at(caretContext, file, medium::holds, "Your own " + medium.keyword() + ".", "A folder.");
  }

  private static List<Completion> at(
      CaretContext caretContext,
      Path file,
      Predicate<String> wanted,
      String ofFile,
      String ofFolder) {
    Span replaced = caretContext.inside().map(EditorToken::span).orElse(caretContext.typed());
    String typed =
        caretContext
            .text()
            .substring(replaced.offset(), caretContext.caret())
            .replaceFirst("^\"", "");
    String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
    List<Completion> completions = new ArrayList<>();
    for (Path entry : entriesOf(file, folder, wanted)) {
      String path = folder + entry.getFileName();
      String quoted = LiteralSyntax.quoted(path);
      if (path.regionMatches(true, 0, typed, 0, typed.length())
          && !entry.normalize().equals(file)) {
        String meaning = Files.isDirectory(entry) ? ofFolder : ofFile;
        completions.add(new Completion(Kind.FILE, path, meaning, replaced, quoted, List.of()));
      }
    }
    return completions;
  }

  private static List<Path> entriesOf(Path file, String folder, Predicate<String> wanted) {
    try (Stream<Path> entries = Files.list(file.getParent().resolve(folder))) {
      return entries
          .filter(entry -> !entry.getFileName().toString().startsWith("."))
          .filter(entry -> Files.isDirectory(entry) || wanted.test(entry.toString()))
          .sorted()
          .toList();
    } catch (IOException | InvalidPathException noSuchFolder) {
      return List.of();
    }
  }
}
