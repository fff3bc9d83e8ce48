package dev.puttsmith.dsl.ide.server;

import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;

/** What the editor says that it can do, and what the server offers in return. */
record LspCapabilities(Optional<ClientCapabilities> client) {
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

  ServerCapabilities offer() {
    ServerCapabilities server = new ServerCapabilities();
    // Each change is parsed whole anyway, and whole texts cannot drift over unusual line ends.
    server.setTextDocumentSync(TextDocumentSyncKind.Full);
    server.setCompletionProvider(new CompletionOptions(false, List.of()));
    server.setHoverProvider(true);
    server.setCodeActionProvider(true);
    server.setExecuteCommandProvider(new ExecuteCommandOptions(List.of(LspEditProvider.COPY)));
    server.setDefinitionProvider(true);
    server.setDocumentFormattingProvider(true);
    server.setFoldingRangeProvider(true);
    server.setDocumentSymbolProvider(true);
    server.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(SemanticTokenEncoder.legend(), true));
    if (preparesRenames()) {
      server.setRenameProvider(new RenameOptions(true));
    } else {
      server.setRenameProvider(true);
    }
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    server.setWorkspace(new WorkspaceServerCapabilities(folders));
    return server;
  }

  private boolean preparesRenames() {
    return client
        .map(ClientCapabilities::getTextDocument)
        .map(text -> text.getRename())
        .map(rename -> rename.getPrepareSupport())
        .orElse(false);
  }
}
