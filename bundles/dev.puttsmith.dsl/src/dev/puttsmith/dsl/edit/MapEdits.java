package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MTileMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Changes the rows of a map, so that each row that stays keeps its line and its comment. */
public final class MapEdits {
  private final TextRewrite rewrite;
  private final MTileMap map;
  private final List<MRow> rows;

  private MapEdits(TextRewrite rewrite, MTileMap map) {
    this.rewrite = rewrite;
    this.map = map;
    rows = map.getRows();
  }

  public static TextRewrite change(
      TextRewrite rewrite, MMappedDeclaration hole, List<String> wanted) {
    Optional<MTileMap> map = Optional.ofNullable(hole.getMap());
    if (map.isPresent()) {
      new MapEdits(rewrite, map.get()).changeTo(wanted);
    } else if (!wanted.isEmpty()) {
      String line = "\n" + rewrite.indentStep();
      ClauseEdits.add(
          rewrite,
          hole,
          MGolfPackage.Literals.MAPPED_DECLARATION__MAP,
          "map {" + line + String.join(line, wanted) + "\n}");
    }
    return rewrite;
  }

  private void changeTo(List<String> wanted) {
    List<String> old = rows.stream().map(MRow::getGlyphs).toList();
    ListDiff inner = ListDiff.of(old, wanted);
    int shift = bestShift(old, wanted);
    if (likeness(inner.paired(old), inner.paired(wanted)) > likeness(old, wanted, shift)) {
      change(inner.paired(rows), inner.paired(wanted));
      inner.unpaired(rows).forEach(rewrite::remove);
      insert(inner.head(), inner.unpaired(wanted));
      return;
    }
    int pairs = Math.min(old.size(), wanted.size());
    int droppedOnTop = Math.max(0, -shift);
    int addedOnTop = Math.max(0, shift);
    insert(0, wanted.subList(0, addedOnTop));
    rows.subList(0, droppedOnTop).forEach(rewrite::remove);
    change(
        rows.subList(droppedOnTop, droppedOnTop + pairs),
        wanted.subList(addedOnTop, addedOnTop + pairs));
    rows.subList(droppedOnTop + pairs, rows.size()).forEach(rewrite::remove);
    insert(rows.size(), wanted.subList(addedOnTop + pairs, wanted.size()));
  }

  /** How many rows were most likely added at the top; negative if some were removed there. */
  private static int bestShift(List<String> old, List<String> wanted) {
    int growth = wanted.size() - old.size();
    int best = 0;
    int bestLikeness = -1;
    for (int step = 0; step <= Math.abs(growth); step++) {
      int shift = step * Integer.signum(growth);
      int likeness = likeness(old, wanted, shift);
      if (likeness > bestLikeness) {
        best = shift;
        bestLikeness = likeness;
      }
    }
    return best;
  }

  private static int likeness(List<String> old, List<String> wanted, int shift) {
    return likeness(
        old.subList(Math.max(0, -shift), old.size()),
        wanted.subList(Math.max(0, shift), wanted.size()));
  }

  /** Counts the rows that stay as they are, or only grow or shrink at their ends. */
  private static int likeness(List<String> old, List<String> wanted) {
    int likeness = 0;
    for (int i = 0; i < Math.min(old.size(), wanted.size()); i++) {
      if (old.get(i).contains(wanted.get(i)) || wanted.get(i).contains(old.get(i))) {
        likeness++;
      }
    }
    return likeness;
  }

  private void change(List<MRow> some, List<String> wanted) {
    for (int i = 0; i < some.size(); i++) {
      if (!some.get(i).getGlyphs().equals(wanted.get(i))) {
        change(some.get(i), wanted.get(i));
      }
    }
  }

  private void change(MRow row, String wanted) {
    String old = row.getGlyphs();
    Span span = NodeSpans.span(row);
    if (wanted.contains(old)) {
      int added = wanted.indexOf(old);
      rewrite.insert(span.offset(), wanted.substring(0, added));
      rewrite.insert(span.end(), wanted.substring(added + old.length()));
    } else if (old.contains(wanted)) {
      int dropped = old.indexOf(wanted);
      rewrite.replace(new Span(span.offset(), dropped), "");
      rewrite.replace(Span.between(span.offset() + dropped + wanted.length(), span.end()), "");
    } else {
      paint(span, old.codePoints().toArray(), wanted.codePoints().toArray());
    }
  }

  private void paint(Span row, int[] old, int[] wanted) {
    int shared = Math.min(old.length, wanted.length);
    int offset = row.offset();
    for (int i = 0; i < shared; i++) {
      int length = Character.charCount(old[i]);
      if (old[i] != wanted[i]) {
        rewrite.replace(new Span(offset, length), Character.toString(wanted[i]));
      }
      offset += length;
    }
    rewrite.replace(
        Span.between(offset, row.end()), new String(wanted, shared, wanted.length - shared));
  }

  /** Unlike clauses, rows cannot share a line. */
  private void insert(int index, List<String> added) {
    if (added.isEmpty()) {
      return;
    }
    Span anchor = index == 0 ? TextRewrite.opening(map) : NodeSpans.span(rows.get(index - 1));
    String line = "\n" + rewrite.indentIn(map);
    String lines = line + String.join(line, added);
    OptionalInt lineEnd = rewrite.freeLineEnd(anchor);
    if (lineEnd.isPresent()) {
      rewrite.insert(lineEnd.getAsInt(), lines);
    } else {
      rewrite.insert(anchor.end(), index < rows.size() ? lines + line : lines);
    }
  }
}
