package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** A row that is not as long as most of the others. */
final class RaggedRowRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    int usual = map.usualWidth();
    for (int row = 0; row < map.rows().size(); row++) {
      int width = map.widthOf(row);
      // An unknown glyph that is one too many has been reported already.
      if (width < usual || width > usual && width - unknownIn(map, row) > usual) {
        report(map, row, width, usual, findings);
      }
    }
  }

  private static long unknownIn(DeclaredMap map, int row) {
    return map.tiles().rows().get(row).codePoints().filter(c -> !map.tiles().knows(c)).count();
  }

  private static void report(
      DeclaredMap map, int row, int width, int usual, FaultCollector findings) {
    Span span = NodeSpans.span(map.rows().get(row));
    SourceFault fault =
        findings
            .add(
                ProblemCode.RAGGED_ROW,
                span,
                "Row %s has %s but the others have %s"
                    .formatted(row, NumberWording.count(width, "tile"), usual))
            .on(
                IntStream.range(Math.min(width, usual), Math.max(width, usual))
                    .mapToObj(column -> new Cell(column, row))
                    .toList());
    if (width > usual) {
      Span excess = Span.between(map.span(new Cell(usual, row)).offset(), span.end());
      fault.withFix(
          "Cut the row to " + NumberWording.count(usual, "tile"),
          map.rewrite().replace(excess, ""));
      return;
    }
    for (Tile filling : List.of(Tile.GREEN, Tile.VOID)) {
      String padding = String.valueOf(filling.glyph()).repeat(usual - width);
      fault.withFix(
          "Fill the row with " + MessagePhrases.tile(filling),
          map.rewrite().insert(span.end(), padding));
    }
  }
}
