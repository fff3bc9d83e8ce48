package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSlope;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/**
 * Where a hole or a piece and its parts are written.
 *
 * @param sections a list for each lane
 */
record HoleSpans(
    Span whole,
    Span name,
    List<Span> rows,
    List<Span> devices,
    List<Span> lanes,
    List<List<Span>> sections,
    List<Span> slopes,
    List<Span> features) {

  static HoleSpans of(MMappedDeclaration hole) {
    List<MLane> lanes = ModelQueries.lanes(hole);
    return new HoleSpans(
        NodeSpans.span(hole),
        NodeSpans.name(hole),
        of(ModelQueries.rows(hole)),
        hole.getDevices().stream().map(ClauseEdits::withAllowances).toList(),
        of(lanes),
        lanes.stream().map(lane -> of(lane.getSections())).toList(),
        of(ModelQueries.within(hole, MSlope.class)),
        of(ModelQueries.within(hole, MFeature.class)));
  }

  static List<Span> of(List<? extends EObject> parts) {
    return parts.stream().map(NodeSpans::span).toList();
  }

  Optional<Span> cell(String text, Cell cell) {
    if (cell.row() < 0 || cell.row() >= rows.size() || cell.column() < 0) {
      return Optional.empty();
    }
    Span row = rows.get(cell.row());
    if (cell.column() >= text.codePointCount(row.offset(), row.end())) {
      return Optional.empty();
    }
    int offset = text.offsetByCodePoints(row.offset(), cell.column());
    return Optional.of(new Span(offset, Character.charCount(text.codePointAt(offset))));
  }

  /** A caret just after a row is still on the last cell of it. */
  Optional<Cell> cellAt(String text, int offset) {
    for (int row = 0; row < rows.size(); row++) {
      Span span = rows.get(row);
      if (span.touches(offset)) {
        int through = Math.min(offset + 1, span.end());
        return Optional.of(new Cell(text.codePointCount(span.offset(), through) - 1, row));
      }
    }
    return Optional.empty();
  }
}
