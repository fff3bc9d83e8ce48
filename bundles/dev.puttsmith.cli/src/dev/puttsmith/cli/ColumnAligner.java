package dev.puttsmith.cli;

import java.util.List;

/** Aligns the columns of a table for a terminal. */
final class ColumnAligner {
  private ColumnAligner() {}

  /** The first column is set to the left and the others to the right. */
  static List<String> align(List<List<String>> rows) {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; column < rows.get(0).size(); column++) {
      int width = 0;
      for (List<String> row : rows) {
        width = Math.max(width, row.get(column).length());
      }
      for (int row = 0; row < rows.size(); row++) {
        String cell = rows.get(row).get(column);
        String padding = " ".repeat(width - cell.length());
        lines.get(row).append(column == 0 ? cell + padding : "  " + padding + cell);
      }
    }
    return lines.stream().map(StringBuilder::toString).toList();
  }
}
