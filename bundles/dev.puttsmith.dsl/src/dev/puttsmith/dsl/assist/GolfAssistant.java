package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.project.OpenProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.Use;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The assistant of one project. */
public record GolfAssistant(OpenProject project) implements Assistant {
  @Override
  public List<Highlight> highlights(String text) {
    return Scanner.wordsOf(text).stream()
        .map(word -> new Highlight(word.span(), word.style()))
        .toList();
  }

  @Override
  public List<Span> folds(String text) {
    return Folds.in(text, Scanner.wordsOf(text));
  }

  @Override
  public List<Replacement> toggleComment(String text, Span selection) {
    return Comments.toggle(text, selection);
  }

  @Override
  public Snapshot snapshot(Path file) throws IOException {
    return project.snapshot(file);
  }

  @Override
  public List<Completion> completions(Path file, int offset) throws IOException {
    return project.read(
        file, resource -> Language.injector().getInstance(Completer.class).at(resource, offset));
  }

  @Override
  public Optional<Hover> hover(Path file, int offset) throws IOException {
    return project.read(file, resource -> Meanings.at(resource, offset));
  }

  @Override
  public Optional<Link> definition(Path file, int offset) throws IOException {
    return project.read(
        file,
        resource ->
            Mention.at(resource, offset)
                .flatMap(Mention::link)
                .or(() -> usedAt(resource, offset))
                .or(() -> Glyphs.definition(resource, offset))
                .or(() -> Tags.definition(resource, offset)));
  }

  @Override
  public Span renamable(Path file, int offset) throws IOException, RenameRefused {
    return Renaming.at(project, file, offset).span();
  }

  @Override
  public List<Edit> rename(Path file, int offset, String newName)
      throws IOException, RenameRefused {
    // Every file must be read as it is at one moment, or some would keep the old name.
    synchronized (project) {
      return Renaming.at(project, file, offset).to(newName);
    }
  }

  /** The file of a {@code use}, or the first file of its folder. */
  private static Optional<Link> usedAt(GolfResource file, int offset) {
    for (Use use : Clauses.all(file.root().getStatements(), Use.class)) {
      Span path = Nodes.span(use, GolfPackage.Literals.USE__PATH);
      if (use.getPath() != null && path.touches(offset)) {
        try {
          Path target = file.file().resolveSibling(use.getPath()).normalize();
          return file.seen().stream()
              .map(GolfResource::file)
              .filter(seen -> seen.startsWith(target))
              .findFirst()
              .map(seen -> new Link(path, seen, new Span(0, 0)));
        } catch (InvalidPathException reportedByValidation) {
          return Optional.empty();
        }
      }
    }
    return Optional.empty();
  }
}
