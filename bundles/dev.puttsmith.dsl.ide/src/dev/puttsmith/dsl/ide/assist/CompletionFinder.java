package dev.puttsmith.dsl.ide.assist;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.inject.Inject;
import com.google.inject.MembersInjector;
import com.google.inject.Provider;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion.Kind;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IIdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.antlr.ContentAssistContextFactory;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.TextRegion;

/** Finds the completions at a caret. */
public final class CompletionFinder {

  @Inject private Provider<ContentAssistContextFactory> contexts;
  @Inject private Provider<IdeContentProposalAcceptor> acceptors;
  @Inject private MembersInjector<GolfProposalProvider> proposers;

  /** Each entry has its {@link Completion} as its source. */
  public void propose(GolfResource file, int offset, IIdeContentProposalAcceptor acceptor) {
    int priority = 0;
    for (Completion completion : at(file, offset)) {
      ContentAssistEntry entry = new ContentAssistEntry();
      entry.setProposal(completion.text());
      entry.setLabel(completion.label());
      entry.setDocumentation(completion.documentation());
      entry.setKind(
          switch (completion.kind()) {
            case KEYWORD -> ContentAssistEntry.KIND_KEYWORD;
            case TEMPLATE -> ContentAssistEntry.KIND_SNIPPET;
            case NAME -> ContentAssistEntry.KIND_REFERENCE;
            case FILE -> ContentAssistEntry.KIND_FILE;
            case TILE -> ContentAssistEntry.KIND_ENUM;
          });
      entry.setSource(completion);
      acceptor.accept(entry, priority--);
    }
  }

  List<Completion> at(GolfResource file, int offset) {
    CaretContext caretContext =
        CaretContext.of(
            file.text(),
            Math.min(offset, file.text().length()),
            EditorTokenScanner.tokensOf(file.text()));
    if (caretContext.isIn(Style.COMMENT)) {
      return List.of();
    } else if (caretContext.follows("use")) {
      return PathCompleter.ofUse(caretContext, file.file());
    } else if (caretContext.medium().isPresent()) {
      return PathCompleter.of(caretContext.medium().get(), caretContext, file.file());
    } else if (caretContext.isIn(Style.STRING)) {
      return List.of();
    } else if (caretContext.follows("allow")) {
      return codes(caretContext);
    }
    if (caretContext.block().equals("place")) {
      return Stream.concat(
              FieldAssistant.completions(caretContext, file).stream(),
              fromGrammar(caretContext, file).stream())
          .toList();
    }
    return caretContext.block().equals("map")
        ? GlyphAssistant.completions(file, offset)
        : fromGrammar(caretContext, file);
  }

  /** A mistake further up can leave the parser with no idea, so the line is then read alone. */
  private List<Completion> fromGrammar(CaretContext caretContext, GolfResource file) {
    List<Completion> found = proposals(caretContext, file, contextsAt(file, caretContext.start()));
    if (!found.isEmpty()) {
      return found;
    }
    String alone = caretContext.lineInItsBlock();
    return proposals(
        caretContext, file, contextsAt(GolfLanguage.parse(file.file(), alone), alone.length()));
  }

  private List<Completion> proposals(
      CaretContext caretContext, GolfResource file, List<ContentAssistContext> found) {
    GolfProposalProvider provider = new GolfProposalProvider(caretContext, file);
    proposers.injectMembers(provider);
    IdeContentProposalAcceptor acceptor = acceptors.get();
    acceptor.setCancelIndicator(CancelIndicator.NullImpl);
    provider.createProposals(found, acceptor);
    Set<Completion> completions = new LinkedHashSet<>();
    acceptor.getEntries().forEach(entry -> completions.add((Completion) entry.getSource()));
    return List.copyOf(completions);
  }

  /** The offset is the start of a word, so that half a keyword is not taken for a whole name. */
  private List<ContentAssistContext> contextsAt(GolfResource file, int offset) {
    ContentAssistContextFactory factory = contexts.get();
    factory.setPool(MoreExecutors.newDirectExecutorService());
    return Stream.of(factory.create(file.text(), new TextRegion(offset, 0), offset, file))
        .filter(context -> context.getPrefix().isEmpty())
        .toList();
  }

  private static List<Completion> codes(CaretContext caretContext) {
    return AllowableCodes.codes().stream()
        .filter(caretContext::begins)
        .map(
            code ->
                new Completion(
                    Kind.NAME,
                    code,
                    AllowableCodes.meaningOf(code).orElseThrow(),
                    caretContext.typed(),
                    code,
                    List.of()))
        .toList();
  }
}
