package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/** One completion in the list. After a template is put in, Tab goes through its stops. */
final class TextCompletionProposal implements ICompletionProposal {
  private final GolfTextEditor editor;
  private final Completion completion;
  private final UiTheme look;
  private final int lengthWhenProposed;

  TextCompletionProposal(GolfTextEditor editor, Completion completion, UiTheme look) {
    this.editor = editor;
    this.completion = completion;
    this.look = look;
    lengthWhenProposed = editor.viewer().getDocument().getLength();
  }

  @Override
  public void apply(IDocument document) {
    // A fast typist can add to the word before the list has caught up.
    int typedSince = document.getLength() - lengthWhenProposed;
    Span replaced =
        new Span(
            completion.replaces().offset(),
            Math.max(0, completion.replaces().length() + typedSince));
    editor.change("Complete", List.of(new Replacement(replaced, completion.text())));
    if (!completion.stops().isEmpty()) {
      try {
        linkStops(document);
      } catch (BadLocationException e) {
        throw new IllegalStateException("A stop lies outside its template", e);
      }
    }
  }

  private void linkStops(IDocument document) throws BadLocationException {
    int start = completion.replaces().offset();
    LinkedModeModel model = new LinkedModeModel();
    int order = 0;
    for (Span stop : completion.stops()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      group.addPosition(
          new LinkedPosition(document, start + stop.offset(), stop.length(), order++));
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI stops = new LinkedModeUI(model, editor.viewer());
    stops.setExitPosition(editor.viewer(), start + completion.text().length(), 0, order);
    stops.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    stops.enter();
  }

  @Override
  public Point getSelection(IDocument document) {
    Span first =
        completion.stops().stream().findFirst().orElse(new Span(completion.text().length(), 0));
    return new Point(completion.replaces().offset() + first.offset(), first.length());
  }

  @Override
  public String getAdditionalProposalInfo() {
    return HoverControl.paragraph(completion.label(), completion.documentation());
  }

  @Override
  public String getDisplayString() {
    return completion.label();
  }

  @Override
  public Image getImage() {
    return look.icon(
        switch (completion.kind()) {
          case KEYWORD -> "text-keyword";
          case TEMPLATE -> "text-template";
          case NAME -> "text-name";
          case FILE -> "file";
          case TILE -> "map";
        });
  }

  @Override
  public IContextInformation getContextInformation() {
    return null;
  }
}
