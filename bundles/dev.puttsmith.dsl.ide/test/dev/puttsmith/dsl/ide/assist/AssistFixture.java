package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A project on the disk. A {@code |} in a text marks the caret; the last such mark counts. */
final class AssistFixture {
  final Project project;
  final EditorAssistant assistant;
  private final Path folder;
  Path file;
  int caret;

  AssistFixture(Path folder) {
    this.folder = folder;
    project = Project.at(folder);
    assistant = EditorAssistant.of(project);
  }

  AssistFixture with(String name, String marked) {
    Path path = folder.resolve(name);
    try {
      Files.createDirectories(path.getParent());
      Files.writeString(path, marked.replace("|", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    project.forget(path);
    if (marked.contains("|")) {
      file = path;
      caret = marked.indexOf('|');
    }
    return this;
  }

  static String hole(String name) {
    return "hole " + name + " {\n  par 2\n  map {\n    H\n    .\n    S\n  }\n}\n";
  }

  List<Completion> completions() throws IOException {
    return assistant.completions(file, caret);
  }

  List<String> labels() throws IOException {
    return completions().stream().map(Completion::label).toList();
  }

  /** The text after the completion with this label is put in. */
  String completed(String label) throws IOException {
    Completion chosen =
        completions().stream().filter(each -> each.label().equals(label)).findFirst().orElseThrow();
    return applied(
        new FileEdit(label, file, 0, List.of(new Replacement(chosen.replaces(), chosen.text()))));
  }

  Optional<Hover> hover() throws IOException {
    return assistant.hover(file, caret);
  }

  String applied(FileEdit edit) throws IOException {
    return edit.appliedTo(Files.readString(edit.file()));
  }
}
