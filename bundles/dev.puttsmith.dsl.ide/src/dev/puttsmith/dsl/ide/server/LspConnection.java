package dev.puttsmith.dsl.ide.server;

import com.google.inject.Binder;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.puttsmith.dsl.syntax.ide.GolfIdeSetup;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.xtext.ide.server.ILanguageServerShutdownAndExitHandler;
import org.eclipse.xtext.ide.server.ServerModule;
import org.eclipse.xtext.ide.server.UriExtensions;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.ide.server.semantictokens.SemanticTokensService;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.eclipse.xtext.resource.impl.ResourceServiceProviderRegistryImpl;

/** The connection to one editor, from its first message to the exit status. */
public final class LspConnection implements ILanguageServerShutdownAndExitHandler {
  /** Editors report only some files, or none, so the server looks for itself. */
  private static final long LOOK_MILLIS = 1000;

  private final CompletableFuture<Void> ended = new CompletableFuture<>();
  private final Injector language = GolfIdeSetup.createInjector(new GolfServerModule());
  private final LspProjectManager projects = language.getInstance(LspProjectManager.class);
  private final DiagnosticPublisher diagnostics = language.getInstance(DiagnosticPublisher.class);
  private volatile boolean shutDown;

  /** Blocks until the end, and gives the exit status. */
  public int serve(InputStream in, OutputStream out) {
    Injector injector = Guice.createInjector(Modules.override(new ServerModule()).with(this::bind));
    GolfLanguageServer server = injector.getInstance(GolfLanguageServer.class);
    ExecutorService threads = Executors.newCachedThreadPool();
    Launcher<LanguageClient> launcher =
        Launcher.createLauncher(
            server, LanguageClient.class, in, out, threads, Function.identity());
    server.connect(launcher.getRemoteProxy());
    diagnostics.connect(launcher.getRemoteProxy());
    Future<Void> listening = launcher.startListening();
    threads.execute(() -> endAfter(listening));
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    timer.scheduleWithFixedDelay(
        () -> {
          if (projects.isStale()) {
            server.followDisk();
          }
        },
        LOOK_MILLIS,
        LOOK_MILLIS,
        TimeUnit.MILLISECONDS);
    ended.join();
    timer.shutdownNow();
    diagnostics.close();
    server.getRequestManager().shutdown();
    threads.shutdownNow();
    return shutDown ? 0 : 1;
  }

  @Override
  public void shutdown() {
    shutDown = true;
  }

  @Override
  public void exit() {
    ended.complete(null);
  }

  private void endAfter(Future<Void> listening) {
    try {
      listening.get();
    } catch (ExecutionException e) {
      System.err.println("The connection to the editor broke: " + e.getCause().getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    exit();
  }

  private void bind(Binder binder) {
    IResourceServiceProvider.Registry languages = new ResourceServiceProviderRegistryImpl();
    // Any extension will do, since a text that has never been saved has none.
    languages
        .getExtensionToFactoryMap()
        .put("*", language.getInstance(IResourceServiceProvider.class));
    binder.bind(IResourceServiceProvider.Registry.class).toInstance(languages);
    binder.bind(UriExtensions.class).toInstance(new LenientUriExtensions());
    binder.bind(WorkspaceManager.class).to(GolfWorkspaceManager.class);
    binder.bind(ILanguageServerShutdownAndExitHandler.class).toInstance(this);
    binder.bind(SemanticTokensService.class).to(GolfHighlightingCalculator.TileTokensService.class);
    binder.bind(LspCapabilities.class).toInstance(language.getInstance(LspCapabilities.class));
    binder.bind(LspProjectManager.class).toInstance(projects);
    binder.bind(DiagnosticPublisher.class).toInstance(diagnostics);
  }
}
