package dev.puttsmith.dsl.assist;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.inject.Inject;
import com.google.inject.MembersInjector;
import com.google.inject.Provider;
import dev.puttsmith.dsl.Assistant.Completion;
import dev.puttsmith.dsl.Assistant.Completion.Kind;
import dev.puttsmith.dsl.Assistant.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.antlr.ContentAssistContextFactory;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.TextRegion;

/** Finds the completions at a caret. */
final class Completer {

  @Inject private Provider<ContentAssistContextFactory> contexts;
  @Inject private Provider<IdeContentProposalAcceptor> acceptors;
  @Inject private MembersInjector<Proposer> proposers;

  List<Completion> at(GolfResource file, int offset) {
    Place place =
        Place.of(file.text(), Math.min(offset, file.text().length()), Scanner.wordsOf(file.text()));
    if (place.isIn(Style.COMMENT)) {
      return List.of();
    } else if (place.follows("use")) {
      return FileNames.ofUse(place, file.file());
    } else if (place.medium().isPresent()) {
      return FileNames.of(place.medium().get(), place, file.file());
    } else if (place.isIn(Style.STRING)) {
      return List.of();
    } else if (place.follows("allow")) {
      return codes(place);
    }
    return place.block().equals("map")
        ? Glyphs.completions(file, offset)
        : fromGrammar(place, file);
  }

  /** A mistake further up can leave the parser with no idea, so the line is then read alone. */
  private List<Completion> fromGrammar(Place place, GolfResource file) {
    List<Completion> found = proposals(place, file, contextsAt(file, place.start()));
    if (!found.isEmpty()) {
      return found;
    }
    String alone = place.lineInItsBlock();
    return proposals(place, file, contextsAt(Language.parse(file.file(), alone), alone.length()));
  }

  private List<Completion> proposals(
      Place place, GolfResource file, List<ContentAssistContext> found) {
    Proposer proposer = new Proposer(place, file);
    proposers.injectMembers(proposer);
    IdeContentProposalAcceptor acceptor = acceptors.get();
    acceptor.setCancelIndicator(CancelIndicator.NullImpl);
    proposer.createProposals(found, acceptor);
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

  private static List<Completion> codes(Place place) {
    return Allowable.codes().stream()
        .filter(place::begins)
        .map(
            code ->
                new Completion(
                    Kind.NAME,
                    code,
                    Allowable.meaningOf(code).orElseThrow(),
                    place.typed(),
                    code,
                    List.of()))
        .toList();
  }
}
