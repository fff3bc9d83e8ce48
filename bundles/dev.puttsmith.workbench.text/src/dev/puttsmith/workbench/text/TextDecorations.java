package dev.puttsmith.workbench.text;

import dev.puttsmith.game.Severity;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.List;
import org.eclipse.jface.text.CursorLinePainter;
import org.eclipse.jface.text.source.AnnotationPainter;
import org.eclipse.jface.text.source.AnnotationPainter.IDrawingStrategy;
import org.eclipse.jface.text.source.MatchingCharacterPainter;
import org.eclipse.swt.custom.StyledText;

/** What is painted under and over the text, in the colours of the theme. */
final class TextDecorations {
  /** JFace's own names for the stop of a template that has the caret, and for the other stops. */
  private static final List<String> STOPS =
      List.of(
          "org.eclipse.ui.internal.workbench.texteditor.link.master",
          "org.eclipse.ui.internal.workbench.texteditor.link.target");

  private final GolfTextEditor editor;
  private final TextGutter gutter;
  private final UiTheme look;
  private final CursorLinePainter currentLine;
  private final MatchingCharacterPainter brackets;
  private final AnnotationPainter annotations;

  TextDecorations(GolfTextEditor editor, TextGutter gutter, UiTheme look) {
    this.editor = editor;
    this.gutter = gutter;
    this.look = look;
    currentLine = new CursorLinePainter(editor.viewer());
    brackets =
        new MatchingCharacterPainter(editor.viewer(), new BracketMatcher(editor.highlights()));
    annotations = new AnnotationPainter(editor.viewer(), gutter);
  }

  void install() {
    for (Severity severity : Severity.values()) {
      draw(
          severity.word(),
          AnnotationDrawingStrategies.squiggle(look, ProblemAnnotation.roleOf(severity)));
    }
    STOPS.forEach(type -> draw(type, AnnotationDrawingStrategies.box(look)));
    GolfTextEditor.keepOwnColours(editor.widget());
    GolfTextEditor.keepOwnColours(editor.viewer().getControl());
    UiBinding.bind(
        editor.widget(),
        () -> List.of(look.dark().getValue(), look.textFont()),
        theme -> restyle());
    List.of(currentLine, brackets, annotations).forEach(editor.viewer()::addPainter);
  }

  private void draw(String type, IDrawingStrategy strategy) {
    annotations.addDrawingStrategy(type, strategy);
    annotations.addAnnotationType(type, type);
    // The painter skips a type that has no colour, though each stroke chooses its own.
    annotations.setAnnotationTypeColor(type, look.colour(Role.INK));
  }

  private void restyle() {
    StyledText widget = editor.widget();
    editor.viewer().getControl().setBackground(look.colour(Role.PAPER));
    widget.setFont(look.textFont());
    widget.setBackground(look.colour(Role.PAPER));
    widget.setForeground(look.colour(Role.INK));
    widget.setSelectionBackground(
        TileColours.mix(
            look.colour(Role.PAPER),
            TileColours.colour(0x3b8fe0),
            look.dark().getValue() ? 0.65 : 0.4));
    widget.setSelectionForeground(look.colour(Role.INK));
    widget.setMarginColor(look.colour(Role.PAPER));
    widget.setLeftMargin(3);

    currentLine.setHighlightColor(
        TileColours.mix(look.colour(Role.PAPER), look.colour(Role.INK), 0.05));
    brackets.setColor(look.colour(Role.ACCENT));
    gutter.restyle();
  }
}
