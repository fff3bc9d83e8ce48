package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import java.util.Optional;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlinkPresenter;

/** While Ctrl is held, a name is a link to its definition. */
record DefinitionLinkDetector(GolfTextEditor editor, SyntaxColourer colouring)
    implements IHyperlinkDetector, IHyperlinkPresenter {
  private record Jump(GolfTextEditor editor, Link link) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(link.from().offset(), link.from().length());
    }

    @Override
    public String getTypeLabel() {
      return null;
    }

    @Override
    public String getHyperlinkText() {
      return null;
    }

    @Override
    public void open() {
      editor.follow(link);
    }
  }

  @Override
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    return editor
        .ask((assistant, file) -> assistant.definition(file, region.getOffset()))
        .map(link -> new IHyperlink[] {new Jump(editor, link)})
        .orElse(null);
  }

  @Override
  public boolean canShowMultipleHyperlinks() {
    return false;
  }

  @Override
  public void showHyperlinks(IHyperlink[] links) {
    IRegion region = links[0].getHyperlinkRegion();
    colouring.underline(Optional.of(new Span(region.getOffset(), region.getLength())));
  }

  @Override
  public void hideHyperlinks() {
    colouring.underline(Optional.empty());
  }

  @Override
  public void install(ITextViewer viewer) {}

  @Override
  public void uninstall() {}
}
