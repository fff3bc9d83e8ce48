package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlinkPresenter;

/**
 * While Ctrl is held, a name is a link to its definition. JFace wants links at once, so every place
 * is one, and the line under it comes when the definition has been found.
 */
record DefinitionLinkDetector(GolfTextEditor editor, SyntaxColourer colouring, JobSlot finding)
    implements IHyperlinkDetector, IHyperlinkPresenter {
  private record Jump(GolfTextEditor editor, int offset, JobSlot finding) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new Region(offset, 0);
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
      find(link -> link.ifPresent(editor::follow));
    }

    void find(Consumer<Optional<Link>> found) {
      finding.start(
          "Finding a definition",
          progress -> editor.ask((assistant, file) -> assistant.definition(file, offset)),
          found);
    }
  }

  @Override
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    return new IHyperlink[] {new Jump(editor, region.getOffset(), finding)};
  }

  @Override
  public boolean canShowMultipleHyperlinks() {
    return false;
  }

  @Override
  public void showHyperlinks(IHyperlink[] links) {
    ((Jump) links[0]).find(link -> colouring.underline(link.map(Link::from)));
  }

  @Override
  public void hideHyperlinks() {
    finding.cancel();
    colouring.underline(Optional.empty());
  }

  @Override
  public void install(ITextViewer viewer) {}

  @Override
  public void uninstall() {}
}
