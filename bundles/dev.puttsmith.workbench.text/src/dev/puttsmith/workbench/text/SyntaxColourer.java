package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.LineLexer;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.LineStyleEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;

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
    editor
        .newJobSlot()
        .start("Loading the language", progress -> new LineLexer(), loaded -> install());
  }

  /** Shows one name as a link, or none. */
  void underline(Optional<Span> newLink) {
    // JFace takes the link away at every key, and a redraw lays out each line in sight again.
    if (!newLink.equals(link)) {
      link = newLink;
      restyle();
    }
  }

  private void install() {
    editor.widget().addLineStyleListener(this::style);
    editor.afterEdits(
        () -> {
          if (editor
              .highlights()
              .hasSpilledUpTo(JFaceTextUtil.getPartialBottomIndex(editor.viewer()))) {
            restyle();
          }
        });
    restyle();
  }

  /** The widget keeps the layouts of some lines below those that it shows. */
  private void restyle() {
    StyledText widget = editor.widget();
    int top = widget.getOffsetAtLine(Math.max(0, JFaceTextUtil.getPartialTopIndex(widget) - 1));
    widget.redrawRange(top, widget.getCharCount() - top, false);
  }

  private void paintWith(SyntaxColours newInks) {
    if (!newInks.equals(colours)) {
      colours = newInks;
      restyle();
    }
  }

  private void style(LineStyleEvent line) {
    int number =
        editor.viewer().widgetLine2ModelLine(editor.widget().getLineAtOffset(line.lineOffset));
    if (number < 0) {
      return;
    }
    int start = editor.line(number).offset();
    List<StyleRange> ranges = new ArrayList<>();
    for (Highlight highlight : editor.highlights().ofLine(number)) {
      Span span = highlight.span();
      if (span.end() > line.lineText.length()) {
        break;
      } else if (highlight.style() == Style.ROW) {
        for (Span run : LineLexer.runsIn(line.lineText, span)) {
          colours
              .tiles(
                  line.lineText.codePointAt(run.offset()),
                  line.lineOffset + run.offset(),
                  run.length())
              .ifPresent(ranges::add);
        }
      } else {
        StyleRange range =
            new StyleRange(
                line.lineOffset + span.offset(),
                span.length(),
                colours.of(highlight.style()),
                null);
        range.underline = link.equals(Optional.of(new Span(start + span.offset(), span.length())));
        range.underlineStyle = SWT.UNDERLINE_LINK;
        ranges.add(range);
      }
    }
    line.styles = ranges.toArray(StyleRange[]::new);
  }
}
