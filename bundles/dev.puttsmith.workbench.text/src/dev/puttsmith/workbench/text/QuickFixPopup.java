package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.text.contentassist.ContentAssistEvent;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.ICompletionListener;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.swt.custom.StyledText;

/** The pop-up list of quick fixes. There are seldom more than a few, so it is small. */
final class QuickFixPopup extends QuickAssistAssistant implements ICompletionListener {
  private static final int WIDTH_IN_LINES = 16;
  private static final int HEIGHT_IN_LINES = 5;

  private boolean open;

  QuickFixPopup(QuickFixProcessor fixes, StyledText widget, UiTheme look) {
    setQuickAssistProcessor(fixes);
    addCompletionListener(this);
    IDialogSettings size = new DialogSettings("fixes");
    size.put(ContentAssistant.STORE_SIZE_X, WIDTH_IN_LINES * widget.getLineHeight());
    size.put(ContentAssistant.STORE_SIZE_Y, HEIGHT_IN_LINES * widget.getLineHeight());
    setRestoreCompletionProposalSize(size);
    UiBinding.bind(widget, () -> look.colour(Role.PANEL), this::setProposalSelectorBackground);
    UiBinding.bind(widget, () -> look.colour(Role.INK), this::setProposalSelectorForeground);
  }

  boolean isOpen() {
    return open;
  }

  @Override
  public void assistSessionStarted(ContentAssistEvent event) {
    open = true;
  }

  @Override
  public void assistSessionEnded(ContentAssistEvent event) {
    open = false;
  }

  @Override
  public void selectionChanged(ICompletionProposal proposal, boolean smartToggle) {}
}
