package dev.puttsmith.dsl.ide.server;

import dev.puttsmith.dsl.ide.assist.HoverProvider;
import dev.puttsmith.dsl.syntax.GolfResource;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** Users' words go as plain text, never as markup. */
final class GolfHoverService implements IHoverService {
  @Override
  public Hover hover(
      Document document, XtextResource resource, HoverParams params, CancelIndicator cancel) {
    return HoverProvider.at((GolfResource) resource, document.getOffSet(params.getPosition()))
        .map(
            hover ->
                new Hover(
                    new MarkupContent(
                        MarkupKind.PLAINTEXT, (hover.title() + "\n\n" + hover.body()).strip()),
                    ((LspDocument) document).rangeOf(hover.span())))
        .orElse(null);
  }
}
