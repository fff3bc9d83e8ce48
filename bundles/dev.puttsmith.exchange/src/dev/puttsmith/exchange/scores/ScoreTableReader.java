package dev.puttsmith.exchange.scores;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Reads a CSV with the columns hole, strokes and perhaps rounds, in any order and among any others.
 */
final class ScoreTableReader {
  private final String file;
  private final ScoreBook book;

  ScoreTableReader(String file, ScoreBook book) {
    this.file = file;
    this.book = book;
  }

  /**
   * The separator is the one that gives a row with those headings. What stands above that is a
   * title.
   */
  void read(String text) throws BadScoresException {
    List<String> lines = text.lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      for (String separator : List.of(",", ";", "\t")) {
        List<String> headings =
            Stream.of(lines.get(line).split(separator, -1))
                .map(cell -> ScoreBook.plain(cell.replace("\"", "")))
                .toList();
        if (headings.containsAll(List.of("hole", "strokes"))) {
          read(lines, line, separator.charAt(0));
          return;
        }
      }
    }
    throw new BadScoresException(file + ": No row has the headings hole and strokes");
  }

  private void read(List<String> lines, int first, char separator) throws BadScoresException {
    CsvFactory factory = CsvFactory.builder().enable(CsvParser.Feature.TRIM_SPACES).build();
    int line = first + 1;
    try (CsvParser parser =
        factory.createParser(String.join("\n", lines.subList(first, lines.size())))) {
      parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
      List<String> headings = rowOf(parser).stream().map(ScoreBook::plain).toList();
      for (String heading : List.of("hole", "strokes", "rounds")) {
        if (headings.indexOf(heading) != headings.lastIndexOf(heading)) {
          throw new BadScoresException(
              "%s:%d: Two columns are headed %s".formatted(file, line, heading));
        }
      }
      while (true) {
        line = first + parser.currentLocation().getLineNr();
        List<String> row = rowOf(parser);
        if (row.isEmpty()) {
          return;
        }
        add(file + ":" + line, headings, row);
      }
    } catch (IOException malformed) {
      throw new BadScoresException(
          "%s:%d: %s".formatted(file, line, malformed.getMessage().lines().findFirst().orElse("")));
    }
  }

  /** Empty at the end. */
  private static List<String> rowOf(CsvParser parser) throws IOException {
    List<String> cells = new ArrayList<>();
    for (JsonToken token = parser.nextToken();
        token != null && token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      if (token.isScalarValue()) {
        cells.add(parser.getText().replaceAll("^\\h+|\\h+$", ""));
      }
    }
    return cells;
  }

  /** A row without strokes has no score, and a repeated heading or a sum is none. */
  private void add(String place, List<String> headings, List<String> row)
      throws BadScoresException {
    UnaryOperator<String> cell =
        heading ->
            headings.contains(heading) && headings.indexOf(heading) < row.size()
                ? row.get(headings.indexOf(heading))
                : "";
    String strokes = cell.apply("strokes");
    String rounds = cell.apply("rounds");
    if (row.stream().skip(headings.size()).anyMatch(extra -> !extra.isEmpty())) {
      throw new BadScoresException(
          place
              + ": This row has more cells than there are headings; put a number with a decimal comma in quotes");
    }
    if (strokes.isEmpty()
        || ScoreBook.plain(strokes).equals("strokes")
        || ScoreBook.plain(cell.apply("hole")).equals("total")) {
      return;
    }
    if (!strokes.matches("\\+?\\d+([.,]\\d*)?([eE][-+]?\\d+)?")) {
      throw new BadScoresException("%s: '%s' is no number of strokes".formatted(place, strokes));
    }
    String count =
        rounds.matches("\\d{1,3}([.,'’\\h]\\d{3})+")
            ? rounds.replaceAll("\\D", "")
            : rounds.replaceFirst("[.,]0*$", "");
    if (!count.matches("\\d{0,12}")) {
      throw new BadScoresException(
          "%s: '%s' is no whole number of rounds".formatted(place, rounds));
    }
    book.add(
        place,
        cell.apply("hole"),
        Double.parseDouble(strokes.replace(',', '.')),
        count.isEmpty() ? 1 : Long.parseLong(count));
  }
}
