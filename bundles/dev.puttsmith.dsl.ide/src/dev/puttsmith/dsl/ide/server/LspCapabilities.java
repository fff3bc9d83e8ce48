package dev.puttsmith.dsl.ide.server;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.xtext.ide.server.ICapabilitiesContributor;

/** What the editor says that it can do, and what the server offers in return. */
@Singleton
final class LspCapabilities implements ICapabilitiesContributor {
  private volatile Optional<ClientCapabilities> client = Optional.empty();

  boolean snippets() {
    return client
        .map(ClientCapabilities::getTextDocument)
        .map(text -> text.getCompletion())
        .map(completion -> completion.getCompletionItem())
        .map(item -> item.getSnippetSupport())
        .orElse(false);
  }

  boolean watchesFiles() {
    return client
        .map(ClientCapabilities::getWorkspace)
        .map(workspace -> workspace.getDidChangeWatchedFiles())
        .map(watching -> watching.getDynamicRegistration())
        .orElse(false);
  }

  @Override
  public ServerCapabilities contribute(ServerCapabilities server, InitializeParams params) {
    client = Optional.ofNullable(params.getCapabilities());
    // Each change is parsed whole anyway, and whole texts cannot drift over unusual line ends.
    server.setTextDocumentSync(TextDocumentSyncKind.Full);
    // Xtext completes after a dot, which here is a tile of green.
    server.setCompletionProvider(new CompletionOptions(false, List.of()));
    server.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(QuickFixService.COPY)));
    server.setFoldingRangeProvider(true);
    // Xtext announces these for every language.
    server.setSignatureHelpProvider(null);
    server.setReferencesProvider(false);
    server.setWorkspaceSymbolProvider(false);
    server.setDocumentHighlightProvider(false);
    server.setDocumentRangeFormattingProvider(false);
    return server;
  }
}
