package dev.puttsmith.dsl.ide.server;

import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.InsertTextMode;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/**
 * Converts what is known of one text to the protocol's types. Prose goes as plain text, never
 * markup.
 */
record LspAnswers(String text, LspPositions positions) {
  LspAnswers(String text) {
    this(text, new LspPositions(text));
  }

  Diagnostic diagnostic(Problem problem) {
    DiagnosticSeverity severity =
        switch (problem.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case INFO -> DiagnosticSeverity.Information;
        };
    return new Diagnostic(
        positions.rangeOf(problem.span()),
        problem.message(),
        severity,
        "puttsmith",
        problem.code());
  }

  Hover hover(EditorAssistant.Hover hover) {
    String words = (hover.title() + "\n\n" + hover.body()).strip();
    return new Hover(
        new MarkupContent(MarkupKind.PLAINTEXT, words), positions.rangeOf(hover.span()));
  }

  /** A fold leaves a block's closing line in sight. */
  FoldingRange fold(Span span) {
    Range range = positions.rangeOf(span);
    boolean comment = text.charAt(span.offset()) == '/';
    FoldingRange fold =
        new FoldingRange(range.getStart().getLine(), range.getEnd().getLine() - (comment ? 0 : 1));
    fold.setKind(comment ? FoldingRangeKind.Comment : FoldingRangeKind.Region);
    return fold;
  }

  DocumentSymbol symbol(OutlineNode node) {
    SymbolKind kind =
        switch (node.kind()) {
          case COURSE -> SymbolKind.Module;
          case HOLE -> SymbolKind.Class;
          case PHYSICS -> SymbolKind.Struct;
          case PLAYER -> SymbolKind.Object;
          case TILE -> SymbolKind.Constant;
          case PRESET -> SymbolKind.Constructor;
          case THEME -> SymbolKind.Namespace;
          case PIECE -> SymbolKind.Interface;
          case RUN -> SymbolKind.Package;
          case RULE -> SymbolKind.Event;
          case STAGE, SLOPE, SECTION, STANDARDS -> SymbolKind.Property;
          case MAP, LANE, SITE -> SymbolKind.Array;
          case DEVICE, FEATURE, BERTH -> SymbolKind.Field;
          case SOLUTION -> SymbolKind.Method;
        };
    return new DocumentSymbol(
        node.label().isBlank() ? "(no name)" : node.label(),
        kind,
        positions.rangeOf(node.span()),
        positions.rangeOf(node.nameSpan()),
        node.detail(),
        node.children().stream().map(this::symbol).toList());
  }

  List<CompletionItem> items(List<Completion> completions, boolean snippets) {
    List<CompletionItem> items = new ArrayList<>();
    for (Completion completion : completions) {
      CompletionItem item = new CompletionItem(completion.label());
      item.setKind(kindOf(completion));
      item.setDocumentation(completion.documentation());
      item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
      item.setFilterText(completion.text().split("[ \r\n]", 2)[0]);
      boolean snippet = snippets && !completion.stops().isEmpty();
      item.setInsertTextFormat(snippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText);
      item.setInsertTextMode(snippet ? InsertTextMode.AdjustIndentation : InsertTextMode.AsIs);
      String inserted = snippet ? snippetOf(completion) : completion.text();
      item.setTextEdit(
          Either.forLeft(new TextEdit(positions.rangeOf(completion.replaces()), inserted)));
      items.add(item);
    }
    return items;
  }

  private String snippetOf(Completion completion) {
    StringBuilder snippet = new StringBuilder();
    int copied = 0;
    int number = 1;
    for (Span stop : completion.stops()) {
      snippet.append(escaped(completion.text().substring(copied, stop.offset())));
      snippet.append("${").append(number++).append(':');
      snippet.append(escaped(completion.text().substring(stop.offset(), stop.end()))).append('}');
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

  private static CompletionItemKind kindOf(Completion completion) {
    return switch (completion.kind()) {
      case KEYWORD -> CompletionItemKind.Keyword;
      case TEMPLATE -> CompletionItemKind.Snippet;
      case NAME -> CompletionItemKind.Reference;
      case FILE -> CompletionItemKind.File;
      case TILE -> CompletionItemKind.EnumMember;
    };
  }
}
