package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.golf.MTile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Two files that know nothing of each other may share a glyph, until a map sees both and uses it.
 */
final class AmbiguousGlyphRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    Map<Integer, MTile> nearest = new HashMap<>();
    GolfResource.of(map.declaration())
        .inScope(MTile.class)
        .forEach(
            tile ->
                ThemeTranslator.tile(tile)
                    .ifPresent(
                        own -> {
                          MTile first = nearest.putIfAbsent(own.glyph(), tile);
                          if (first != null
                              && areStrangers(GolfResource.of(first), GolfResource.of(tile))
                              && !ThemeTranslator.tile(first).equals(Optional.of(own))) {
                            report(map, own.glyph(), first, tile, findings);
                          }
                        }));
  }

  private static boolean areStrangers(GolfResource one, GolfResource other) {
    return one != other
        && !one.visibleFiles().contains(other)
        && !other.visibleFiles().contains(one);
  }

  private static void report(
      DeclaredMap map, int glyph, MTile first, MTile second, FaultCollector findings) {
    List<Cell> cells = map.cellsWith(each -> each == glyph);
    GolfResource file = GolfResource.of(map.declaration());
    if (!cells.isEmpty()) {
      findings
          .add(
              ProblemCode.GLYPH_CLASH,
              map.span(cells.get(0)),
              "Both %s and %s have a tile with the glyph %s; change one of them"
                  .formatted(
                      file.relativePathTo(GolfResource.of(first).file()),
                      file.relativePathTo(GolfResource.of(second).file()),
                      MessagePhrases.quote(Character.toString(glyph))))
          .on(cells);
    }
  }
}
