package dev.puttsmith.dsl.ide.server;

import com.google.inject.AbstractModule;
import org.eclipse.xtext.ide.editor.syntaxcoloring.ISemanticHighlightingCalculator;
import org.eclipse.xtext.ide.server.ICapabilitiesContributor;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;
import org.eclipse.xtext.ide.server.contentassist.ContentAssistService;
import org.eclipse.xtext.ide.server.folding.FoldingRangeService;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.ide.server.rename.IRenameService2;
import org.eclipse.xtext.ide.server.symbol.DocumentSymbolService;
import org.eclipse.xtext.ide.server.symbol.HierarchicalDocumentSymbolService;

/** The language's services, as Xtext's server looks them up for each request. */
@SuppressWarnings("restriction") // Xtext marks these extension points of its server as internal.
final class GolfServerModule extends AbstractModule {
  @Override
  protected void configure() {
    bind(ICapabilitiesContributor.class).to(LspCapabilities.class);
    bind(ContentAssistService.class).to(CompletionService.class);
    bind(IHoverService.class).to(GolfHoverService.class);
    bind(DocumentSymbolService.class).to(DefinitionService.class);
    bind(HierarchicalDocumentSymbolService.class).to(OutlineService.class);
    bind(ICodeActionService2.class).to(QuickFixService.class);
    bind(IRenameService2.class).to(GolfRenameService.class);
    bind(FormattingService.class).to(GolfFormattingService.class);
    bind(FoldingRangeService.class).to(GolfFoldingRangeService.class);
    bind(ISemanticHighlightingCalculator.class).to(GolfHighlightingCalculator.class);
  }
}
