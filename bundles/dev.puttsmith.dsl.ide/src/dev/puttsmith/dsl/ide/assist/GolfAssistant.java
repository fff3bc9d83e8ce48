package dev.puttsmith.dsl.ide.assist;

import com.google.common.base.Suppliers;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.ide.GolfIdeSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.xtext.util.CancelIndicator;

/** The assistant of one project. */
public record GolfAssistant(DefaultProject project) implements EditorAssistant {
  private static final Supplier<CompletionFinder> COMPLETIONS =
      Suppliers.memoize(() -> GolfIdeSetup.createInjector().getInstance(CompletionFinder.class));

  @Override
  public List<Span> folds(Path file) throws IOException {
    return project.read(
        file,
        resource ->
            new GolfFoldingRangeProvider()
                .getFoldingRanges(resource, CancelIndicator.NullImpl).stream()
                    .map(range -> new Span(range.getOffset(), range.getLength()))
                    .toList());
  }

  @Override
  public List<Completion> completions(Path file, int offset) throws IOException {
    return project.read(file, resource -> COMPLETIONS.get().at(resource, offset));
  }

  @Override
  public Optional<Hover> hover(Path file, int offset) throws IOException {
    return project.read(file, resource -> HoverProvider.at(resource, offset));
  }

  @Override
  public Optional<Link> definition(Path file, int offset) throws IOException {
    return project.read(file, resource -> DefinitionFinder.at(resource, offset));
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

  @Override
  public List<Link> references(Path file, int offset) throws IOException, RenameRefused {
    return project.atOnce(() -> RenameOperation.at(project, file, offset).references());
  }
}
