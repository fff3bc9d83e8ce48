package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import java.util.List;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/** Formats as the command does: with one indentation for all, and never a broken file. */
final class GolfFormattingService extends FormattingService {
  @Inject private LspProjectManager projects;

  @Override
  public List<TextEdit> format(
      Document document,
      XtextResource resource,
      DocumentFormattingParams params,
      CancelIndicator cancel) {
    return ((LspDocument) document).editsOf(projects.snapshot(resource).format());
  }
}
