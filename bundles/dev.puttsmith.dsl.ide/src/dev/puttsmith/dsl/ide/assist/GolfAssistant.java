package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.ide.GolfIdeSetup;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MUse;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The assistant of one project. */
public record GolfAssistant(DefaultProject project) implements EditorAssistant {
  @Override
  public List<Highlight> highlights(String text) {
    return EditorTokenScanner.tokensOf(text).stream()
        .map(word -> new Highlight(word.span(), word.style()))
        .toList();
  }

  @Override
  public List<Span> folds(String text) {
    return FoldFinder.in(text, EditorTokenScanner.tokensOf(text));
  }

  @Override
  public List<Replacement> toggleComment(String text, Span selection) {
    return CommentToggler.toggle(text, selection);
  }

  @Override
  public Snapshot snapshot(Path file) throws IOException {
    return project.snapshot(file);
  }

  @Override
  public List<Completion> completions(Path file, int offset) throws IOException {
    return project.read(
        file,
        resource ->
            GolfIdeSetup.injector().getInstance(CompletionFinder.class).at(resource, offset));
  }

  @Override
  public Optional<Hover> hover(Path file, int offset) throws IOException {
    return project.read(file, resource -> HoverProvider.at(resource, offset));
  }

  @Override
  public Optional<Link> definition(Path file, int offset) throws IOException {
    return project.read(
        file,
        resource ->
            NameOccurrence.at(resource, offset)
                .flatMap(NameOccurrence::link)
                .or(() -> usedAt(resource, offset))
                .or(() -> GlyphAssistant.definition(resource, offset))
                .or(() -> TagFinder.definition(resource, offset)));
  }

  @Override
  public Span renamable(Path file, int offset) throws IOException, RenameRefused {
    return RenameOperation.at(project, file, offset).span();
  }

  @Override
  public List<FileEdit> rename(Path file, int offset, String newName)
      throws IOException, RenameRefused {
    // Every file must be read as it is at one moment, or some would keep the old name.
    return project.atOnce(() -> RenameOperation.at(project, file, offset).to(newName));
  }

  /** The file of a {@code use}, or the first file of its folder. */
  private static Optional<Link> usedAt(GolfResource file, int offset) {
    for (MUse use : ClauseFinder.all(file.root().getStatements(), MUse.class)) {
      Span path = NodeSpans.span(use, MGolfPackage.Literals.USE__PATH);
      if (use.getPath() != null && path.touches(offset)) {
        try {
          Path target = file.file().resolveSibling(use.getPath()).normalize();
          return file.visibleFiles().stream()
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
