package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.TagsClause;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tags of pieces. They are declared nowhere, so each is known by the pieces that have it. */
final class Tags {
  private Tags() {}

  /** Each tag of the pieces that a file sees, with the names of those that have it. */
  static Map<String, String> seenBy(GolfResource file) {
    Map<String, List<String>> holders = new TreeMap<>();
    file.inSight(PieceDeclaration.class)
        .forEach(
            piece ->
                Clauses.words(Clauses.all(piece, TagsClause.class))
                    .forEach(
                        tag ->
                            holders
                                .computeIfAbsent(tag, key -> new ArrayList<>())
                                .add(piece.getName())));
    Map<String, String> meanings = new LinkedHashMap<>();
    holders.forEach(
        (tag, names) -> meanings.put(tag, "A tag of " + Words.list(names, "and") + "."));
    return meanings;
  }
}
