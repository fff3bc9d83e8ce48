package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.RenameRefused;
import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.Replacement;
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
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Renames one declaration in every file that can see it, unless that would change what they mean.
 */
final class Renaming {
  private final OpenProject project;
  private final Path start;
  private final Mention mention;
  private final Declaration named;

  Renaming(OpenProject project, Path file, int offset) throws IOException, RenameRefused {
    this.project = project;
    start = file;
    mention =
        project
            .read(file, resource -> Mention.at(resource, offset))
            .orElseThrow(
                () ->
                    new RenameRefused(
                        "The caret is not on the name of something that a file declares."));
    named = mention.named();
    if (Language.isBuiltIn(named)) {
      throw builtIn(named.getName());
    }
  }

  Span span() {
    return mention.span();
  }

  List<Edit> to(String newName) throws IOException, RenameRefused {
    if (!Scanner.isName(newName)) {
      throw new RenameRefused("A name begins with a letter, and has only letters, digits and _.");
    }
    if (named instanceof PlayerDeclaration
        && Player.BUILT_IN.stream().anyMatch(player -> player.name().equals(newName))) {
      throw builtIn(newName);
    }
    List<Edit> edits = new ArrayList<>();
    for (Snapshot file : filesThatSeeIt()) {
      refuseHarmTo(file, newName);
      List<Replacement> replacements =
          project.read(file.file(), Mention::in).stream()
              .filter(each -> each.named() == named)
              .map(each -> new Replacement(each.span(), newName))
              .toList();
      if (!replacements.isEmpty()) {
        edits.add(new Edit("Rename " + named.getName(), file.file(), file.version(), replacements));
      }
    }
    return edits;
  }

  private List<Snapshot> filesThatSeeIt() throws IOException {
    Path home = GolfResource.of(named).file();
    Map<Path, Snapshot> read = new TreeMap<>();
    Deque<Path> unread = new ArrayDeque<>(project.files());
    unread.add(start);
    while (!unread.isEmpty()) {
      Snapshot file = project.snapshot(unread.remove());
      if (read.put(file.file(), file) == null) {
        unread.addAll(file.used());
      }
    }
    return read.values().stream()
        .filter(file -> file.file().equals(home) || file.used().contains(home))
        .toList();
  }

  private void refuseHarmTo(Snapshot file, String newName) throws IOException, RenameRefused {
    if (file.hasSyntaxError() && file.text().contains(named.getName())) {
      throw new RenameRefused(
          "Fix the syntax error in "
              + file.file().getFileName()
              + " first: it may hide a use of the name.");
    }
    Optional<Declaration> rival =
        project.read(file.file(), Sight::of).stream()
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

  private RenameRefused builtIn(String name) {
    return new RenameRefused("The " + mention.kind() + " " + name + " is built in.");
  }
}
