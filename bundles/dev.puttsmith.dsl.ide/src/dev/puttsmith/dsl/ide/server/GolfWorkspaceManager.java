package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.ide.server.BuildManager.Buildable;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.xbase.lib.Functions.Function2;

/**
 * Xtext keeps the editor's folders and texts. Resources come from the projects, whose index follows
 * {@code use} beyond those folders, and not from Xtext's builder, which stays within them.
 */
@Singleton
final class GolfWorkspaceManager extends WorkspaceManager {
  private final LspProjectManager projects;
  private final DiagnosticPublisher diagnostics;

  @Inject
  GolfWorkspaceManager(LspProjectManager projects, DiagnosticPublisher diagnostics) {
    this.projects = projects;
    this.diagnostics = diagnostics;
  }

  @Override
  protected void refreshWorkspaceConfig(CancelIndicator cancel) {
    projects.setFolders(
        getWorkspaceFolders().stream()
            .map(folder -> LenientUriExtensions.pathOf(folder.getUri()))
            .toList());
    didChangeFiles(List.of(), List.of()).build(cancel);
  }

  @Override
  public Buildable didChangeFiles(List<URI> changed, List<URI> deleted) {
    for (URI uri : changed) {
      Document document = getOpenDocuments().get(uri);
      if (document != null) {
        projects.put(uri.toString(), document.getContents());
      }
    }
    return cancel -> {
      projects.refreshFromDisk();
      diagnostics.update();
      return List.of();
    };
  }

  @Override
  public <T> T doRead(
      URI uri, Function2<? super Document, ? super XtextResource, ? extends T> work) {
    Path file = LenientUriExtensions.pathOf(uri.toString());
    return projects.read(
        file, resource -> work.apply(new LspDocument(projects.snapshot(file).text()), resource));
  }

  @Override
  public Buildable didClose(URI uri) {
    getOpenDocuments().remove(uri);
    projects.close(LenientUriExtensions.pathOf(uri.toString()));
    diagnostics.withdraw(uri.toString());
    return didChangeFiles(List.of(), List.of());
  }
}
