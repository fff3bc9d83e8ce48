package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;

/** Hands the assistant's completions to JFace, which asks for them off the UI thread. */
record CompletionProcessor(GolfTextEditor editor, UiTheme look) implements IContentAssistProcessor {
  private static final int UNTIL_SHOWN_MILLIS = 300;

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    // JFace interrupts this thread when the list closes early, which Xtext and file channels
    // resent.
    List<Completion> found =
        CompletableFuture.supplyAsync(
                () -> editor.ask((assistant, file) -> assistant.completions(file, offset)))
            .join();
    Display display = Display.getDefault();
    display.asyncExec(() -> display.timerExec(UNTIL_SHOWN_MILLIS, this::showFirstDocumentation));
    return found.stream()
        .map(completion -> new TextCompletionProposal(editor, completion, offset, look))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return null;
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return null;
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return null;
  }

  @Override
  public String getErrorMessage() {
    return null;
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return null;
  }

  /** On GTK, JFace shows no documentation until the selection in its list has moved. */
  private void showFirstDocumentation() {
    if (editor.widget() != null) {
      for (Shell popup : editor.widget().getShell().getShells()) {
        for (Control child : popup.getChildren()) {
          if (child instanceof Table list
              && list.getSelectionCount() == 1
              && list.getSelection()[0].getData() instanceof TextCompletionProposal) {
            list.notifyListeners(SWT.Selection, null);
          }
        }
      }
    }
  }
}
