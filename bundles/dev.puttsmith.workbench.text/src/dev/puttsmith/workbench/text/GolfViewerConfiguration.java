package dev.puttsmith.workbench.text;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.IUndoManager;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlinkPresenter;
import org.eclipse.jface.text.information.IInformationPresenter;
import org.eclipse.jface.text.information.InformationPresenter;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.source.IAnnotationHover;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.SourceViewerConfiguration;

/** Plugs the language's services into a viewer. */
final class GolfViewerConfiguration extends SourceViewerConfiguration {
  private final GolfTextEditor editor;
  private final UiTheme look;
  private final QuickFixPopup fixList;
  private final TextHoverProvider hovers;
  private final DefinitionLinkDetector links;

  GolfViewerConfiguration(
      GolfTextEditor editor, TextHoverProvider hovers, QuickFixProcessor fixes, UiTheme look) {
    this.editor = editor;
    this.look = look;
    fixList = new QuickFixPopup(fixes, editor.widget(), look);
    this.hovers = hovers;
    links =
        new DefinitionLinkDetector(editor, new SyntaxColourer(editor, look), editor.newJobSlot());
  }

  /** The document has the one history. */
  @Override
  public IUndoManager getUndoManager(ISourceViewer viewer) {
    return null;
  }

  /** {@link SyntaxColourer} takes its place. */
  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public int getTabWidth(ISourceViewer viewer) {
    return Indentation.STEP.length();
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String type) {
    return new IAutoEditStrategy[] {new AutoIndentStrategy(editor)};
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    ContentAssistant assistant = new ContentAssistant(/* asynchronous= */ true);
    assistant.setContentAssistProcessor(
        new CompletionProcessor(editor, look), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.setInformationControlCreator(getInformationControlCreator(viewer));
    assistant.setShowEmptyList(true);
    assistant.setEmptyMessage("Nothing to complete here");
    UiBinding.bind(
        editor.widget(), () -> look.colour(Role.PANEL), assistant::setProposalSelectorBackground);
    UiBinding.bind(
        editor.widget(), () -> look.colour(Role.INK), assistant::setProposalSelectorForeground);
    return assistant;
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {

    return fixList;
  }

  @Override
  public IInformationControlCreator getInformationControlCreator(ISourceViewer viewer) {
    return parent -> new HoverControl(parent, look);
  }

  @Override
  public IInformationPresenter getInformationPresenter(ISourceViewer viewer) {
    InformationPresenter presenter = new InformationPresenter(getInformationControlCreator(viewer));
    presenter.setInformationProvider(hovers, IDocument.DEFAULT_CONTENT_TYPE);
    presenter.takesFocusWhenVisible(true);
    return presenter;
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String type) {
    return hovers;
  }

  /** After a click on a mark the pointer still rests on it, and its card would hide the fixes. */
  @Override
  public IAnnotationHover getAnnotationHover(ISourceViewer viewer) {
    return (source, line) -> fixList.isOpen() ? null : hovers.aboutLine(line);
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {links};
  }

  @Override
  public IHyperlinkPresenter getHyperlinkPresenter(ISourceViewer viewer) {
    return links;
  }
}
