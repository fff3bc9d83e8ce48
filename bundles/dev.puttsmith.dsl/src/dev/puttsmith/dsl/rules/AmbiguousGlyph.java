package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.golf.TileDeclaration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Two files that know nothing of each other may share a glyph, until a map sees both and uses it.
 */
final class AmbiguousGlyph implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    Map<Integer, TileDeclaration> nearest = new HashMap<>();
    GolfResource.of(map.declaration())
        .inSight(TileDeclaration.class)
        .forEach(
            tile ->
                Looks.tile(tile)
                    .ifPresent(
                        own -> {
                          TileDeclaration first = nearest.putIfAbsent(own.glyph(), tile);
                          if (first != null
                              && areStrangers(GolfResource.of(first), GolfResource.of(tile))
                              && !Looks.tile(first).equals(Optional.of(own))) {
                            report(map, own.glyph(), first, tile, findings);
                          }
                        }));
  }

  private static boolean areStrangers(GolfResource one, GolfResource other) {
    return one != other && !one.seen().contains(other) && !other.seen().contains(one);
  }

  private static void report(
      WrittenMap map, int glyph, TileDeclaration first, TileDeclaration second, Findings findings) {
    List<Cell> cells = map.cellsWith(each -> each == glyph);
    GolfResource file = GolfResource.of(map.declaration());
    if (!cells.isEmpty()) {
      findings
          .add(
              Code.GLYPH_CLASH,
              map.span(cells.get(0)),
              "Both %s and %s have a tile with the glyph %s; change one of them"
                  .formatted(
                      file.wayTo(GolfResource.of(first).file()),
                      file.wayTo(GolfResource.of(second).file()),
                      Words.quote(Character.toString(glyph))))
          .on(cells);
    }
  }
}
