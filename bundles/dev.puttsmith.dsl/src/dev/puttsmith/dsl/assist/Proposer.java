package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Completion;
import dev.puttsmith.dsl.Assistant.Completion.Kind;
import dev.puttsmith.dsl.Assistant.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.Suffix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IIdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalProvider;

/**
 * Proposes, of all that the grammar allows at one place, what makes sense there. Each entry has its
 * {@link Completion} as its source.
 */
final class Proposer extends IdeContentProposalProvider {
  /** Their keywords are names, which are not proposed by their spelling. */
  private static final Set<String> NAME_RULES = Set.of("Name", "Code");

  /** Their keywords go on with the clause that the line has begun. */
  private static final Set<String> INLINE_RULES = Set.of("GateSetting", "ShotSetting", "Suffix");

  /** Each pair gives one thing in two ways. */
  private static final Map<String, String> RIVALS =
      Map.of("stimp", "friction", "friction", "stimp", "power", "speed", "speed", "power");

  private static final int FIRST = 1000;

  private final Place place;
  private final GolfResource file;

  Proposer(Place place, GolfResource file) {
    this.place = place;
    this.file = file;
  }

  @Override
  protected void _createProposals(
      Keyword keyword, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    String rule = GrammarUtil.containingRule(keyword).getName();
    boolean inline = INLINE_RULES.contains(rule) || keyword.getValue().equals("at");
    if (!NAME_RULES.contains(rule)
        && !(inline && place.startsLine())
        && (!rule.equals("Suffix") || takesUnit(keyword.getValue()))) {
      Glossary.find(place.block(), keyword.getValue())
          .filter(term -> fits(term, inline ? place.onLine() : place.others()))
          .ifPresent(term -> offer(term, inline && !rule.equals("Suffix") ? FIRST : 0, acceptor));
    }
  }

  @Override
  protected void _createProposals(
      Assignment assignment, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    if (assignment.getTerminal() instanceof CrossReference reference) {
      offerNames(GrammarUtil.getReference(reference), acceptor);
    } else if (GrammarUtil.containingRule(assignment).getName().equals("PhysicsSetting")
        && assignment.getFeature().equals("key")) {
      Glossary.constants().stream()
          .filter(term -> fits(term, place.others()))
          .forEach(term -> offer(term, 0, acceptor));
    }
  }

  /** The assignment around it has proposed its names, which needs no whole model. */
  @Override
  protected void _createProposals(
      CrossReference reference,
      ContentAssistContext context,
      IIdeContentProposalAcceptor acceptor) {}

  private void offerNames(EReference reference, IIdeContentProposalAcceptor acceptor) {
    int priority = FIRST;
    for (Declaration declaration : inScope(reference)) {
      if (!isTaken(declaration)) {
        String name = declaration.getName();
        accept(
            new Completion(
                Kind.NAME, name, Meanings.of(declaration), place.typed(), name, List.of()),
            priority--,
            acceptor);
      }
    }
  }

  private List<Declaration> inScope(EReference reference) {
    List<Declaration> declarations = new ArrayList<>();
    getScopeProvider()
        .getScope(file.root(), reference)
        .getAllElements()
        .forEach(name -> declarations.add((Declaration) name.getEObjectOrProxy()));
    return declarations;
  }

  /** A course lists a hole once, and a profile cannot extend itself. */
  private boolean isTaken(Declaration declaration) {
    List<Word> words =
        place.follows("extends")
            ? place.onLine()
            : place.block().equals("course") && !place.follows("physics")
                ? place.others()
                : List.of();
    return words.stream()
        .anyMatch(word -> word.style() == Style.NAME && word.text().equals(declaration.getName()));
  }

  private boolean takesUnit(String unit) {
    return place.onLine().stream()
        .filter(word -> word.style() == Style.KEYWORD && word.span().offset() < place.start())
        .reduce((earlier, later) -> later)
        .flatMap(word -> Glossary.find(place.block(), word.text()))
        .filter(term -> term.takes(Suffix.get(unit)))
        .isPresent();
  }

  private static boolean fits(Term term, List<Word> present) {
    String rival = RIVALS.getOrDefault(term.word(), term.word());
    return term.repeats()
        || present.stream().noneMatch(word -> word.isKeyword(term.word()) || word.isKeyword(rival));
  }

  private void offer(Term term, int priority, IIdeContentProposalAcceptor acceptor) {
    boolean whole = place.endsLine();
    Template template =
        whole ? Template.of(fitted(term), place.newLine()) : Template.plain(term.word());
    Kind kind =
        template.stops().size() > 1 || template.text().contains("{") ? Kind.TEMPLATE : Kind.KEYWORD;
    Completion completion =
        new Completion(
            kind, term.word(), term.meaning(), place.typed(), template.text(), template.stops());
    accept(completion, priority - Glossary.of(place.block()).indexOf(term), acceptor);
  }

  /** A new declaration gets a name that is free, and a new course the holes that it can see. */
  private String fitted(Term term) {
    String holes =
        inScope(GolfPackage.Literals.HOLE_ENTRY__HOLE).stream()
            .map(Declaration::getName)
            .collect(Collectors.joining(", "));
    String pattern =
        holes.isEmpty()
            ? term.pattern()
            : term.pattern().replace("holes «MyHole»", "holes «" + holes + "»");
    Set<String> taken =
        Sight.of(file).stream().map(Declaration::getName).collect(Collectors.toSet());
    String first = Template.of(pattern, "\n").firstStop();
    String free = first;
    for (int number = 2; first.startsWith("My") && taken.contains(free); number++) {
      free = first + number;
    }
    return pattern.replace("«" + first + "»", "«" + free + "»");
  }

  private void accept(Completion completion, int priority, IIdeContentProposalAcceptor acceptor) {
    if (place.begins(completion.label())) {
      ContentAssistEntry entry = new ContentAssistEntry();
      entry.setProposal(completion.label());
      entry.setSource(completion);
      acceptor.accept(entry, priority);
    }
  }
}
