package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.xtext.ide.server.LanguageServerImpl;
import org.eclipse.xtext.util.CancelIndicator;

/** Xtext's server. It also follows the disk, and can refuse a request with a reason. */
@Singleton
final class GolfLanguageServer extends LanguageServerImpl {
  @Inject private LspProjectManager projects;
  @Inject private DiagnosticPublisher diagnostics;
  @Inject private LspCapabilities capabilities;

  /** An editor without folders has lone files. Xtext would look for a root instead. */
  @Override
  protected boolean clientSupportsWorkspaceFolders() {
    return true;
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

  /** Xtext's registry of commands serves only editors that announce them, which Neovim does not. */
  @Override
  public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
    return refusable(cancel -> QuickFixService.copyFor(params)).thenCompose(copied -> followDisk());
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

  static ResponseErrorException failure(String message) {
    return new ResponseErrorException(
        new ResponseError(ResponseErrorCode.RequestFailed, message, null));
  }
}
