package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Link;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.xtext.ide.server.rename.IRenameService2;

/** Xtext's own rename knows no tags, and would not refuse a name that changes a meaning. */
@SuppressWarnings("restriction") // Xtext marks these extension points of its server as internal.
final class GolfRenameService implements IRenameService2 {
  @Inject private LspProjectManager projects;

  /** Every project is asked, since files that were opened one by one may still use each other. */
  @Override
  public WorkspaceEdit rename(Options options) {
    RenameParams params = options.getRenameParams();
    Path file = LenientUriExtensions.pathOf(params.getTextDocument().getUri());
    projects.refreshFromDisk();
    int offset = new LspDocument(projects.snapshot(file).text()).getOffSet(params.getPosition());
    try {
      EditorAssistant own = EditorAssistant.of(projects.of(file));
      Map<String, List<TextEdit>> changes =
          projects.changesOf(projects.of(file), own.rename(file, offset, params.getNewName()));
      Optional<Link> named = own.definition(file, offset);
      for (Project other : projects.inUse()) {
        if (named.isPresent() && other != projects.of(file)) {
          List<FileEdit> edits =
              EditorAssistant.of(other)
                  .rename(named.get().file(), named.get().span().offset(), params.getNewName());
          changes.putAll(projects.changesOf(other, edits));
        }
      }
      return new WorkspaceEdit(changes);
    } catch (RenameRefused refusal) {
      throw GolfLanguageServer.failure(refusal.getMessage());
    } catch (IOException failure) {
      throw LspProjectManager.unreadable(failure);
    }
  }

  @Override
  public Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior> prepareRename(
      PrepareRenameOptions options) {
    Path file = LenientUriExtensions.pathOf(options.getParams().getTextDocument().getUri());
    LspDocument document = new LspDocument(projects.snapshot(file).text());
    int offset = document.getOffSet(options.getParams().getPosition());
    try {
      return Either3.forFirst(
          document.rangeOf(EditorAssistant.of(projects.of(file)).renamable(file, offset)));
    } catch (RenameRefused refusal) {
      throw GolfLanguageServer.failure(refusal.getMessage());
    } catch (IOException failure) {
      throw LspProjectManager.unreadable(failure);
    }
  }
}
