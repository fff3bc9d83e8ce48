package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.project.OpenProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Player;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Renames one declaration in every file that has it in scope. */
final class NameRenaming extends Renaming {
  private final Mention mention;
  private final Declaration named;

  NameRenaming(OpenProject project, Path file, Mention mention) throws RenameRefused {
    super(project, file, mention.span(), mention.named().getName());
    this.mention = mention;
    named = mention.named();
    if (Language.isBuiltIn(named)) {
      throw builtIn(named.getName());
    }
  }

  @Override
  boolean concerns(Snapshot file) {
    Path home = GolfResource.of(named).file();
    return file.file().equals(home) || file.used().contains(home);
  }

  @Override
  void refuseRival(Path file, String newName) throws IOException, RenameRefused {
    if (named instanceof PlayerDeclaration
        && Player.BUILT_IN.stream().anyMatch(player -> player.name().equals(newName))) {
      throw builtIn(newName);
    }
    Optional<Declaration> rival =
        project.read(file, Sight::of).stream()
            .filter(
                other ->
                    other != named
                        && Clauses.namespace(other) == Clauses.namespace(named)
                        && other.getName().equals(newName))
            .findFirst();
    if (rival.isPresent()) {
      throw Language.isBuiltIn(rival.get())
          ? builtIn(newName)
          : new RenameRefused(
              "There is already %s %s, in %s."
                  .formatted(
                      Words.a(Nodes.kind(rival.get())),
                      newName,
                      GolfResource.of(rival.get()).file().getFileName()));
    }
  }

  @Override
  List<Span> spansIn(GolfResource file) {
    return Mention.in(file).stream()
        .filter(each -> each.named() == named)
        .map(Mention::span)
        .toList();
  }

  private RenameRefused builtIn(String name) {
    return new RenameRefused("The " + mention.kind() + " " + name + " is built in.");
  }
}
