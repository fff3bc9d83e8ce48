package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import dev.puttsmith.dsl.ide.assist.DefinitionFinder;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.util.List;
import org.eclipse.lsp4j.Location;
import org.eclipse.xtext.findReferences.IReferenceFinder.IResourceAccess;
import org.eclipse.xtext.ide.server.symbol.DocumentSymbolService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** Besides names, the paths of a {@code use}, glyphs and tags lead somewhere. */
@SuppressWarnings("restriction") // Xtext marks these extension points of its server as internal.
final class DefinitionService extends DocumentSymbolService {
  @Inject private LspProjectManager projects;

  @Override
  public List<Location> getDefinitions(
      XtextResource resource, int offset, IResourceAccess access, CancelIndicator cancel) {
    GolfResource file = (GolfResource) resource;
    return DefinitionFinder.at(file, offset).map(link -> locationOf(link, file)).stream().toList();
  }

  private Location locationOf(Link link, GolfResource from) {
    return new Location(
        projects.uriOf(link.file()),
        LspProjectManager.documentOf(projects.of(from.file()), link.file()).rangeOf(link.span()));
  }
}
