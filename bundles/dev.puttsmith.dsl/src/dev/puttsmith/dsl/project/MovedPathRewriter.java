package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileMove;
import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.index.DamagedText;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Rewrites the paths in one file for a {@link FileMove}. */
public final class MovedPathRewriter {
  private final FileMove move;
  private final SourceFile source;
  private final Path newFile;

  private MovedPathRewriter(FileMove move, SourceFile source) {
    this.move = move;
    this.source = source;
    newFile = move.placeOf(source.path());
  }

  public static FileEdit in(FileMove move, Path file, String text) throws RenameRefused {
    return new MovedPathRewriter(move, new SourceFile(file, text, 0)).edit();
  }

  public static void requireUnaffected(FileMove move, Path file, MalformedTextException unreadable)
      throws RenameRefused {
    new MovedPathRewriter(move, new SourceFile(file, unreadable)).edit();
  }

  private FileEdit edit() throws RenameRefused {
    String label = "Move " + move.from().getFileName();
    if (!source.isRefused()) {
      return source.edit(label, rewrite().replacements());
    }
    if (new DamagedText(source).paths().anyMatch(this::isAffected)) {
      throw new RenameRefused(
          "%s has a path that would have to change, but cannot be edited: %s."
              .formatted(source.path().getFileName(), source.refusals().get(0).message()));
    }
    return source.edit(label, List.of());
  }

  private boolean isAffected(String path) {
    return source
        .resolve(path)
        .filter(target -> changes(path, target) || leaves(target))
        .isPresent();
  }

  private TextRewrite rewrite() {
    GolfResource file = GolfLanguage.parse(source.path(), source.text());
    TextRewrite rewrite = new TextRewrite(file);
    List<MUse> uses =
        ModelQueries.all(file.root().getStatements(), MUse.class).stream()
            .filter(file::isIntact)
            .toList();
    uses.forEach(use -> follow(rewrite, use, MGolfPackage.Literals.USE__PATH));
    file.declarations(MDeclaration.class).stream()
        .flatMap(declaration -> ModelQueries.attachments(declaration).stream())
        .forEach(art -> follow(rewrite, art, MGolfPackage.Literals.ATTACHMENT__PATH));
    List<Path> used = uses.stream().flatMap(use -> source.resolve(use.getPath()).stream()).toList();
    if (used.stream().anyMatch(this::leaves)
        && used.stream().map(move::placeOf).noneMatch(move.to()::startsWith)
        && !newFile.equals(move.to())) {
      rewrite.addAfter(
          NodeSpans.span(uses.get(uses.size() - 1)),
          "",
          "use " + LiteralSyntax.quoted(wayTo(move.to())));
    }
    return rewrite;
  }

  private void follow(TextRewrite rewrite, EObject part, EAttribute feature) {
    if (part.eGet(feature) instanceof String path) {
      source
          .resolve(path)
          .filter(target -> changes(path, target))
          .map(move::placeOf)
          .map(
              target ->
                  Path.of(path).isAbsolute() ? target.toString().replace('\\', '/') : wayTo(target))
          .ifPresent(
              way -> rewrite.replace(NodeSpans.span(part, feature), LiteralSyntax.quoted(way)));
    }
  }

  private boolean changes(String path, Path target) {
    return !newFile.resolveSibling(path).normalize().equals(move.placeOf(target));
  }

  /** Whether the move takes something out of this folder, and so out of a {@code use} of it. */
  private boolean leaves(Path folder) {
    return move.from().startsWith(folder) && !move.to().startsWith(move.placeOf(folder));
  }

  private String wayTo(Path target) {
    return target.equals(newFile.getParent()) ? "." : LiteralSyntax.relativePath(newFile, target);
  }
}
