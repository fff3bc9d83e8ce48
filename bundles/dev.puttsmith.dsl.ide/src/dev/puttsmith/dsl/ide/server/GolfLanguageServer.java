package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.util.CancelIndicator;

/** Passes each request, once Xtext has scheduled it, to the file's assistant. */
@Singleton
final class GolfLanguageServer extends LanguageServerImpl {
  private record RequestContext(Snapshot snapshot, EditorAssistant assistant, LspAnswers answers) {
    Path file() {
      return snapshot.file();
    }

    int at(Position position) {
      return answers.positions().offsetOf(position);
    }
  }

  private interface RequestHandler<T> {
    T answer(RequestContext context) throws IOException, RenameRefused;
  }

  @Inject private LspProjectManager projects;
  @Inject private DiagnosticPublisher diagnostics;
  private LspCapabilities capabilities = new LspCapabilities(Optional.empty());

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    capabilities = new LspCapabilities(Optional.ofNullable(params.getCapabilities()));
    // Editors that know nothing of folders still send a root.
    if (params.getWorkspaceFolders() == null && params.getRootUri() != null) {
      params.setWorkspaceFolders(List.of(new WorkspaceFolder(params.getRootUri(), "")));
    }
    return super.initialize(params);
  }

  @Override
  protected boolean clientSupportsWorkspaceFolders() {
    return true;
  }

  @Override
  protected ServerCapabilities createServerCapabilities(InitializeParams params) {
    return capabilities.offer();
  }

  @Override
  public void initialized(InitializedParams params) {
    super.initialized(params);
    if (capabilities.watchesFiles()) {
      var files =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*.golf"))));
      getLanguageClient()
          .registerCapability(
              new RegistrationParams(
                  List.of(new Registration("golf", "workspace/didChangeWatchedFiles", files))));
    }
  }

  /** Xtext would answer with an empty object. */
  @Override
  public CompletableFuture<Object> shutdown() {
    return super.shutdown().thenApply(done -> null);
  }

  /** Reads what has changed on the disk, and publishes the problems anew. */
  CompletableFuture<Object> followDisk() {
    return getRequestManager()
        .runRead(
            cancel -> {
              projects.refreshFromDisk();
              diagnostics.update();
              return null;
            });
  }

  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    return refusable(cancel -> LspEditProvider.copyFor(params)).thenCompose(copied -> followDisk());
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return refusable(cancel -> rename(params, cancel));
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return refusable(cancel -> prepareRename(params, cancel));
  }

  @Override
  protected Either<List<CompletionItem>, CompletionList> completion(
      CancelIndicator cancel, CompletionParams params) {
    return Either.forLeft(
        ask(
            params.getTextDocument(),
            context ->
                context
                    .answers()
                    .items(
                        context
                            .assistant()
                            .completions(context.file(), context.at(params.getPosition())),
                        capabilities.snippets())));
  }

  @Override
  protected Hover hover(HoverParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context ->
            context
                .assistant()
                .hover(context.file(), context.at(params.getPosition()))
                .map(context.answers()::hover)
                .orElse(null));
  }

  @Override
  protected List<Location> definition(CancelIndicator cancel, DefinitionParams params) {
    return ask(
        params.getTextDocument(),
        context -> {
          Optional<Link> link =
              context.assistant().definition(context.file(), context.at(params.getPosition()));
          if (link.isEmpty()) {
            return List.of();
          }
          String text = projects.of(context.file()).snapshot(link.get().file()).text();
          return List.of(
              new Location(
                  projects.uriOf(link.get().file()),
                  new LspPositions(text).rangeOf(link.get().span())));
        });
  }

  @Override
  protected List<Either<Command, CodeAction>> codeAction(
      CodeActionParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context ->
            new LspEditProvider(projects, diagnostics)
                .quickFixes(context.snapshot(), params.getRange()).stream()
                    .filter(action -> isAskedFor(action, params.getContext().getOnly()))
                    .map(Either::<Command, CodeAction>forRight)
                    .toList());
  }

  @Override
  protected Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior> prepareRename(
      PrepareRenameParams params, CancelIndicator cancel) {
    return Either3.forFirst(
        ask(
            params.getTextDocument(),
            context ->
                context
                    .answers()
                    .positions()
                    .rangeOf(
                        context
                            .assistant()
                            .renamable(context.file(), context.at(params.getPosition())))));
  }

  @Override
  protected WorkspaceEdit rename(RenameParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context ->
            new LspEditProvider(projects, diagnostics)
                .rename(context.file(), context.at(params.getPosition()), params.getNewName()));
  }

  @Override
  protected List<TextEdit> formatting(DocumentFormattingParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context -> context.answers().positions().editsOf(context.snapshot().format()));
  }

  @Override
  protected List<FoldingRange> foldingRange(
      FoldingRangeRequestParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context ->
            context.assistant().folds(context.snapshot().text()).stream()
                .map(context.answers()::fold)
                .filter(fold -> fold.getEndLine() > fold.getStartLine())
                .toList());
  }

  @Override
  protected List<DocumentSymbol> documentSymbol(
      DocumentSymbolParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context -> context.snapshot().outline().stream().map(context.answers()::symbol).toList());
  }

  @Override
  protected SemanticTokens semanticTokensFull(SemanticTokensParams params, CancelIndicator cancel) {
    return ask(
        params.getTextDocument(),
        context ->
            SemanticTokenEncoder.tokensOf(
                context.snapshot().text(),
                context.assistant().highlights(context.snapshot().text()),
                context.snapshot().tiles()));
  }

  private <T> T ask(TextDocumentIdentifier document, RequestHandler<T> handler) {
    Path file = LenientUriExtensions.pathOf(document.getUri());
    Project project = projects.of(file);
    try {
      Snapshot snapshot = project.snapshot(file);
      return handler.answer(
          new RequestContext(
              snapshot, EditorAssistant.of(project), new LspAnswers(snapshot.text())));
    } catch (RenameRefused e) {
      throw failure(e.getMessage());
    } catch (IOException e) {
      throw failure("Cannot read " + e.getMessage());
    }
  }

  /** A refusal is an answer. Xtext would log it as a crash, if it were thrown through there. */
  private <T> CompletableFuture<T> refusable(Function<CancelIndicator, T> request) {
    return getRequestManager()
        .<CompletableFuture<T>>runRead(
            cancel -> {
              try {
                return CompletableFuture.completedFuture(request.apply(cancel));
              } catch (ResponseErrorException refusal) {
                return CompletableFuture.failedFuture(refusal);
              }
            })
        .thenCompose(Function.identity());
  }

  /** The empty kind stands for all. */
  private static boolean isAskedFor(CodeAction action, List<String> only) {
    return only == null || only.isEmpty() || only.contains("") || only.contains(action.getKind());
  }

  static ResponseErrorException failure(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }
}
