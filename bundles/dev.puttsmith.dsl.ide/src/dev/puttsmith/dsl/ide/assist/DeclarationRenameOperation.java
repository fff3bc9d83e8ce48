package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Renames one declaration in every file that has it in scope. */
final class DeclarationRenameOperation extends RenameOperation {
  private final NameOccurrence occurrence;
  private final MDeclaration named;

  DeclarationRenameOperation(DefaultProject project, Path file, NameOccurrence occurrence)
      throws RenameRefused {
    super(project, file, occurrence.span(), occurrence.named().getName());
    this.occurrence = occurrence;
    named = occurrence.named();
    if (GolfLanguage.isBuiltIn(named)) {
      throw builtIn(named.getName());
    }
  }

  @Override
  boolean concerns(Snapshot file) {
    Path home = GolfResource.of(named).file();
    return file.file().equals(home) || file.used().contains(home);
  }

  @Override
  void refuseConflict(Path file, String newName) throws IOException, RenameRefused {
    if (GolfLanguage.reserves(named.eClass(), newName)) {
      throw builtIn(newName);
    }
    Optional<MDeclaration> rival =
        project.read(file, DeclarationsInScope::of).stream()
            .filter(
                other ->
                    other != named
                        && !GolfLanguage.isBuiltIn(other)
                        && ModelQueries.namespace(other) == ModelQueries.namespace(named)
                        && other.getName().equals(newName))
            .findFirst();
    if (rival.isPresent()) {
      throw new RenameRefused(
          "There is already %s %s, in %s."
              .formatted(
                  MessagePhrases.a(NodeSpans.kind(rival.get())),
                  newName,
                  GolfResource.of(rival.get()).file().getFileName()));
    }
  }

  @Override
  List<Span> spansIn(GolfResource file) {
    return NameOccurrence.in(file).stream()
        .filter(each -> each.named() == named)
        .map(NameOccurrence::span)
        .toList();
  }

  private RenameRefused builtIn(String name) {
    return new RenameRefused("The " + occurrence.kind() + " " + name + " is built in.");
  }
}
