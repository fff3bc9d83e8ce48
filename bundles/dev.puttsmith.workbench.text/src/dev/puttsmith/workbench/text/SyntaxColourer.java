package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Highlight;
import dev.puttsmith.dsl.ide.EditorAssistant.Style;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.StyleRange;

/**
 * Colours each line as it is painted. A large map has tens of thousands of coloured runs, too many
 * for the widget to be given afresh with each key.
 */
final class SyntaxColourer {
  private final GolfTextEditor editor;
  private SyntaxColours colours;
  private Optional<Span> link = Optional.empty();

  SyntaxColourer(GolfTextEditor editor, UiTheme look) {
    this.editor = editor;
    UiBinding.bind(
        editor.widget(),
        () ->
            new SyntaxColours(
                look.dark().getValue(),
                look.colour(UiTheme.Role.PAPER),
                new TileMap(List.of(), editor.ownTiles())),
        this::paintWith);
    editor.widget().addLineStyleListener(this::style);
  }

  /** Shows one name as a link, or none. */
  void underline(Optional<Span> newLink) {
    // JFace takes the link away at every key, and a redraw lays out each line in sight again.
    if (!newLink.equals(link)) {
      link = newLink;
      editor.widget().redraw();
    }
  }

  private void paintWith(SyntaxColours newInks) {
    if (!newInks.equals(colours)) {
      colours = newInks;
      editor.widget().redraw();
    }
  }

  private void style(LineStyleEvent line) {
    int start = editor.viewer().widgetOffset2ModelOffset(line.lineOffset);
    if (start < 0 || colours == null) {
      return;
    }
    List<StyleRange> ranges = new ArrayList<>();
    for (Highlight highlight :
        editor.highlights().within(new Span(start, line.lineText.length()))) {
      Span span = highlight.span();
      int column = span.offset() - start;
      if (highlight.style() == Style.ROW) {
        addTiles(
            line.lineText.substring(column, column + span.length()),
            line.lineOffset + column,
            ranges);
      } else {
        StyleRange range =
            new StyleRange(
                line.lineOffset + column, span.length(), colours.of(highlight.style()), null);
        range.underline = link.filter(span::equals).isPresent();
        range.underlineStyle = SWT.UNDERLINE_LINK;
        ranges.add(range);
      }
    }
    line.styles = ranges.toArray(StyleRange[]::new);
  }

  private void addTiles(String row, int offset, List<StyleRange> ranges) {
    int end;
    for (int start = 0; start < row.length(); start = end) {
      int glyph = row.codePointAt(start);
      end = start;
      while (end < row.length() && row.codePointAt(end) == glyph) {
        end += Character.charCount(glyph);
      }
      colours.tiles(glyph, offset + start, end - start).ifPresent(ranges::add);
    }
  }
}
