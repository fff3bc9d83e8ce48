package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.project.OpenProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.golf.Tag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Renames a tag on every piece and in every stage of the project. */
final class TagRenaming extends Renaming {
  private final String word;

  TagRenaming(OpenProject project, Path file, Tag tag) {
    super(project, file, Nodes.span(tag), tag.getWord());
    word = tag.getWord();
  }

  @Override
  boolean concerns(Snapshot file) {
    return true;
  }

  /** Two tags that became one would put other pieces into a stage. */
  @Override
  void refuseRival(Path file, String newName) throws IOException, RenameRefused {
    if (!newName.equals(word)
        && project.read(file, Tags::in).stream().anyMatch(tag -> tag.getWord().equals(newName))) {
      throw new RenameRefused(
          "There is already a tag %s, in %s.".formatted(newName, file.getFileName()));
    }
  }

  @Override
  List<Span> spansIn(GolfResource file) {
    return Tags.in(file).stream()
        .filter(tag -> tag.getWord().equals(word))
        .map(Nodes::span)
        .toList();
  }
}
