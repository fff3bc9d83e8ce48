package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Finds where a name, the path of a {@code use}, a glyph or a tag leads. */
public final class DefinitionFinder {
  private DefinitionFinder() {}

  public static Optional<Link> at(GolfResource file, int offset) {
    return NameOccurrence.at(file, offset)
        .flatMap(NameOccurrence::link)
        .or(() -> PartOccurrence.at(file, offset).map(PartOccurrence::link))
        .or(() -> usedAt(file, offset))
        .or(() -> GlyphAssistant.definition(file, offset))
        .or(() -> TagFinder.definition(file, offset));
  }

  /** The file of a {@code use}, or the first file of its folder. */
  private static Optional<Link> usedAt(GolfResource file, int offset) {
    for (MUse use : ModelQueries.all(file.root().getStatements(), MUse.class)) {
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
