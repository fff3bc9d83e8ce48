package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MTag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.xtext.EcoreUtil2;

/** The tags of pieces. They are declared nowhere, so each is known by the pieces that have it. */
final class TagFinder {
  private TagFinder() {}

  static Optional<MTag> at(GolfResource file, int offset) {
    return in(file).stream().filter(tag -> NodeSpans.span(tag).touches(offset)).findFirst();
  }

  /** Those of its pieces and of its stages, in the order of the text. */
  static List<MTag> in(GolfResource file) {
    return EcoreUtil2.getAllContentsOfType(file.root(), MTag.class).stream()
        .filter(tag -> tag.getWord() != null)
        .toList();
  }

  /** From a tag to the nearest piece that has it. */
  static Optional<Link> definition(GolfResource file, int offset) {
    return at(file, offset)
        .flatMap(
            tag ->
                file.inScope(MPiece.class)
                    .filter(piece -> ModelQueries.words(piece.getTags()).contains(tag.getWord()))
                    .findFirst()
                    .flatMap(piece -> new NameOccurrence(NodeSpans.span(tag), piece).link()));
  }

  /** Each tag of the pieces that a file sees, with the names of those that have it. */
  static Map<String, String> inScopeOf(GolfResource file) {
    Map<String, List<String>> holders = new TreeMap<>();
    file.inScope(MPiece.class)
        .forEach(
            piece ->
                ModelQueries.words(piece.getTags())
                    .forEach(
                        tag ->
                            holders
                                .computeIfAbsent(tag, key -> new ArrayList<>())
                                .add(piece.getName())));
    Map<String, String> meanings = new LinkedHashMap<>();
    holders.forEach(
        (tag, names) -> meanings.put(tag, "A tag of " + MessagePhrases.list(names, "and") + "."));
    return meanings;
  }
}
