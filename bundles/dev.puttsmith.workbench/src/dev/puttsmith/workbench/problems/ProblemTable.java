package dev.puttsmith.workbench.problems;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/**
 * The rows of problems. Only those whose text changes are written, and most edits change none.
 *
 * <p>The table is not virtual: GTK asks such a table for rows that are being removed, and then
 * paints from freed memory. So that it stays quick, it lists only so many.
 */
final class ProblemTable {
  static final int MOST_ROWS = 1000;

  private static final int PLACE = 1;
  private static final int FIX = 2;
  private static final int PADDING = 16;
  private static final int WIDEST_IN_LETTERS = 32;

  private record Row(Severity severity, String message, String place, String fix) {}

  private final TableColumnLayout columns = new TableColumnLayout();
  private final Table table;
  private final UiTheme look;
  private List<Problem> problems = List.of();
  private List<Row> rows = List.of();

  ProblemTable(Composite parent, UiTheme look) {
    this.look = look;
    Composite frame = new Composite(parent, SWT.NONE);
    frame.setLayout(columns);
    table = new Table(frame, SWT.MULTI | SWT.FULL_SELECTION);
    columns.setColumnData(new TableColumn(table, SWT.LEFT), new ColumnWeightData(1, 120));
    columns.setColumnData(new TableColumn(table, SWT.LEFT), new ColumnPixelData(PADDING));
    columns.setColumnData(new TableColumn(table, SWT.LEFT), new ColumnPixelData(PADDING));

    table.addListener(SWT.MouseMove, event -> hover(new Point(event.x, event.y)));
    UiBinding.bind(table, () -> look.dark().getValue(), dark -> fill(List.of()));
  }

  Table control() {
    return table;
  }

  void show(ProblemList list, List<Problem> shown) {
    problems = shown;
    List<Row> latest =
        shown.stream().limit(MOST_ROWS).map(problem -> rowOf(list, problem)).toList();
    if (!latest.equals(rows)) {
      int[] selected =
          Arrays.stream(table.getSelectionIndices())
              .map(index -> latest.indexOf(rows.get(index)))
              .filter(index -> index >= 0)
              .toArray();

      List<Row> before = rows;
      rows = latest;
      table.setItemCount(rows.size());
      fill(before);
      table.deselectAll();
      table.select(selected);
      fit(PLACE, Row::place);
      fit(FIX, Row::fix);
      // GTK complains of a scroll bar that is laid out before the part has a size.
      if (!table.getParent().getClientArea().isEmpty()) {
        table.getParent().layout();
      }
    }
  }

  /** Makes a column as wide as its words need, which leaves the rest to the messages. */
  private void fit(int column, Function<Row, String> words) {
    GC gc = new GC(table);
    int widest =
        rows.stream()
            .map(words)
            .map(text -> text.substring(0, Math.min(text.length(), WIDEST_IN_LETTERS)))
            .distinct()
            .mapToInt(text -> gc.stringExtent(text).x)
            .max()
            .orElse(0);
    gc.dispose();
    columns.setColumnData(table.getColumn(column), new ColumnPixelData(widest + PADDING));
  }

  List<Problem> selected() {
    return Arrays.stream(table.getSelectionIndices()).mapToObj(problems::get).toList();
  }

  List<Problem> selectedOrAll() {
    return table.getSelectionCount() == 0 ? problems : selected();
  }

  Optional<Problem> problemAt(Point place) {
    return Optional.ofNullable(table.getItem(place)).map(item -> problems.get(table.indexOf(item)));
  }

  /** The fix whose name is written at this place. */
  Optional<FileEdit> fixAt(Point place) {
    return problemAt(place)
        .filter(problem -> table.getItem(place).getBounds(FIX).contains(place))
        .flatMap(problem -> problem.fixes().stream().findFirst());
  }

  private void hover(Point place) {
    Optional<FileEdit> fix = fixAt(place);
    table.setCursor(fix.isPresent() ? table.getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
    String tip =
        fix.map(FileEdit::label)
            .or(() -> problemAt(place).map(ProblemTable::inFull))
            .orElse("")
            .replace("&", "&&");
    if (!tip.equals(table.getToolTipText())) {
      table.setToolTipText(tip);
    }
  }

  /** Writes the rows that differ from those that the table has. */
  private void fill(List<Row> written) {
    for (int i = 0; i < rows.size(); i++) {
      if (i >= written.size() || !written.get(i).equals(rows.get(i))) {
        fill(table.getItem(i), rows.get(i));
      }
    }
  }

  private void fill(TableItem item, Row row) {
    item.setImage(look.icon(row.severity().word()));
    item.setText(new String[] {row.message(), row.place(), row.fix()});
    item.setForeground(PLACE, look.colour(UiTheme.Role.FAINT_INK));
    item.setForeground(FIX, look.colour(UiTheme.Role.ACCENT));
  }

  private static String inFull(Problem problem) {
    return problem.message() + " [" + problem.code() + "]";
  }

  private static Row rowOf(ProblemList list, Problem problem) {
    String fix = problem.fixes().stream().map(FileEdit::label).findFirst().orElse("");
    return new Row(problem.severity(), problem.message(), list.placeOf(problem), fix);
  }
}
