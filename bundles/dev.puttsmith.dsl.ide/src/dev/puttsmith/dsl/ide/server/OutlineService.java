package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.xtext.ide.server.symbol.HierarchicalDocumentSymbolService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** The outline that the workbench shows, as symbols. */
final class OutlineService extends HierarchicalDocumentSymbolService {
  @Inject private LspProjectManager projects;

  @Override
  public List<DocumentSymbol> getSymbols(XtextResource resource, CancelIndicator cancel) {
    Snapshot snapshot = projects.snapshot(resource);
    return symbolsOf(snapshot.outline(), new LspDocument(snapshot.text()));
  }

  private static List<DocumentSymbol> symbolsOf(List<OutlineNode> nodes, LspDocument document) {
    return nodes.stream()
        .map(
            node ->
                new DocumentSymbol(
                    node.label().isBlank() ? "(no name)" : node.label(),
                    kindOf(node),
                    document.rangeOf(node.span()),
                    document.rangeOf(node.nameSpan()),
                    node.detail(),
                    symbolsOf(node.children(), document)))
        .toList();
  }

  private static SymbolKind kindOf(OutlineNode node) {
    return switch (node.kind()) {
      case COURSE -> SymbolKind.Module;
      case HOLE -> SymbolKind.Class;
      case PHYSICS -> SymbolKind.Struct;
      case PLAYER -> SymbolKind.Object;
      case TILE -> SymbolKind.Constant;
      case PRESET, ENTITY -> SymbolKind.Constructor;
      case THEME -> SymbolKind.Namespace;
      case PIECE -> SymbolKind.Interface;
      case RUN -> SymbolKind.Package;
      case RULE -> SymbolKind.Event;
      case STAGE, SLOPE, SECTION, STANDARDS -> SymbolKind.Property;
      case MAP, LANE, SITE -> SymbolKind.Array;
      case DEVICE, FEATURE, BERTH -> SymbolKind.Field;
      case SOLUTION -> SymbolKind.Method;
    };
  }
}
