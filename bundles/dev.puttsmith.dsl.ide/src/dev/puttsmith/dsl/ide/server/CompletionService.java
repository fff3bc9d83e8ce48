package dev.puttsmith.dsl.ide.server;

import com.google.inject.Inject;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.assist.CompletionFinder;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.InsertTextMode;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IIdeContentProposalAcceptor;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.contentassist.ContentAssistService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.TextRegion;

/** Adds snippets to Xtext's completion. */
final class CompletionService extends ContentAssistService {
  @Inject private CompletionFinder finder;
  @Inject private LspCapabilities capabilities;

  @Override
  protected void createProposals(
      String text,
      TextRegion selection,
      int caret,
      XtextResource resource,
      IIdeContentProposalAcceptor acceptor) {
    finder.propose((GolfResource) resource, caret, acceptor);
  }

  @Override
  protected CompletionItem toCompletionItem(
      ContentAssistEntry entry, int caret, Position position, Document document) {
    Completion completion = (Completion) entry.getSource();
    boolean snippet = capabilities.snippets() && !completion.stops().isEmpty();
    CompletionItem item = super.toCompletionItem(entry, caret, position, document);
    item.setFilterText(completion.text().split("[ \r\n]", 2)[0]);
    item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
    item.setInsertTextMode(snippet ? InsertTextMode.AdjustIndentation : InsertTextMode.AsIs);
    item.setTextEdit(
        Either.forLeft(
            new TextEdit(
                ((LspDocument) document).rangeOf(completion.replaces()),
                snippet ? snippetOf(completion, document.getContents()) : completion.text())));
    return item;
  }

  private static String snippetOf(Completion completion, String text) {
    StringBuilder snippet = new StringBuilder();
    int copied = 0;
    int number = 1;
    for (Span stop : completion.stops()) {
      snippet.append(escaped(completion.text().substring(copied, stop.offset())));
      snippet.append("${" + number++ + ":" + escaped(stop.of(completion.text())) + "}");
      copied = stop.end();
    }
    snippet.append(escaped(completion.text().substring(copied)));
    // Editors indent a snippet's lines themselves.
    String indent = LineIndex.indent(text, completion.replaces().offset());
    return snippet.toString().replaceAll("(\r\n|\r|\n)" + indent, "$1");
  }

  private static String escaped(String plain) {
    return plain.replaceAll("[\\\\$}]", "\\\\$0");
  }
}
