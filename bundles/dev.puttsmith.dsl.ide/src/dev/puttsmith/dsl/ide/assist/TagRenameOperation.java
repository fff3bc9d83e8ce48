package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.project.DefaultProject;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MTag;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Renames a tag on every piece and in every stage of the project. */
final class TagRenameOperation extends RenameOperation {
  private final String word;

  TagRenameOperation(DefaultProject project, Path file, MTag tag) {
    super(project, file, NodeSpans.span(tag), tag.getWord());
    word = tag.getWord();
  }

  @Override
  boolean concerns(Snapshot file) {
    return true;
  }

  /** Two tags that became one would put other pieces into a stage. */
  @Override
  void refuseConflict(Path file, String newName) throws IOException, RenameRefused {
    if (!newName.equals(word)
        && project.read(file, TagFinder::in).stream()
            .anyMatch(tag -> tag.getWord().equals(newName))) {
      throw new RenameRefused(
          "There is already a tag %s, in %s.".formatted(newName, file.getFileName()));
    }
  }

  @Override
  List<Span> spansIn(GolfResource file) {
    return TagFinder.in(file).stream()
        .filter(tag -> tag.getWord().equals(word))
        .map(NodeSpans::span)
        .toList();
  }
}
