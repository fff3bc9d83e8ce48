package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;

/**
 * One completion in the list. After a template is put in, Tab goes through its stops.
 *
 * @param proposedAt where the caret was; more of the word may have been typed since
 */
record TextCompletionProposal(
    GolfTextEditor editor, Completion completion, int proposedAt, UiTheme look)
    implements ICompletionProposal, ICompletionProposalExtension2 {
  /** Narrows the list as the user types on, which would otherwise take a parse for each key. */
  @Override
  public boolean validate(IDocument document, int caret, DocumentEvent event) {
    if (caret < proposedAt) {
      return false;
    }
    String typed = editor.textOf(Span.between(completion.replaces().offset(), caret));
    return caret == proposedAt
        || completion.text().regionMatches(true, 0, typed, 0, typed.length());
  }

  @Override
  public void selected(ITextViewer viewer, boolean smartToggle) {}

  @Override
  public void unselected(ITextViewer viewer) {}

  @Override
  public void apply(ITextViewer viewer, char trigger, int stateMask, int caret) {
    apply(viewer.getDocument());
  }

  @Override
  public void apply(IDocument document) {
    Span replaced = completion.replaces();
    int typedSince = editor.caret() - proposedAt;
    editor.change(
        List.of(
            new Replacement(
                new Span(replaced.offset(), Math.max(0, replaced.length() + typedSince)),
                completion.text())));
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
