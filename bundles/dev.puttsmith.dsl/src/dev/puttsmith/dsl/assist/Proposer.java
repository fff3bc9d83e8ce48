package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Completion;
import dev.puttsmith.dsl.Assistant.Completion.Kind;
import dev.puttsmith.dsl.Assistant.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dial;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.Suffix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.AbstractRule;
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
  /** Their keywords are names or dials, which are not proposed by their spelling. */
  private static final Set<String> NAME_RULES =
      Set.of("Name", "Code", "DeviceKey", "RunKey", "BlockKey");

  private static final Set<String> DIAL_RULES =
      Set.of("DeviceSetting", "RunSetting", "BlockSetting", "StandardSetting");

  /** Each starts with the keyword of its kind. */
  private static final Set<String> KIND_RULES = Set.of("SectionClause", "FeatureClause");

  /** In these, dials and art belong to a clause and not to the block. */
  private static final Set<String> BLOCKS_OF_CLAUSES =
      Set.of("hole", "piece", "theme", "lane", "course", "site");

  /** Their keywords go on with the clause that the line has begun. */
  private static final Set<String> INLINE_RULES =
      Set.of("GateSetting", "ShotSetting", "StageSetting", "Suffix");

  private static final Set<String> INLINE_WORDS = Set.of("at", "to", "by", "oneway");

  /** Each group gives one thing in several ways, so one of it is enough. */
  private static final Map<String, List<String>> RIVALS =
      Map.of(
          "physics",
          List.of("stimp", "friction"),
          "solution",
          List.of("power", "speed"),
          "preset",
          Choice.KIND.words());

  private static final List<String> ART = List.of("picture", "model");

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
    boolean inline =
        INLINE_RULES.contains(rule)
            || INLINE_WORDS.contains(keyword.getValue())
            || rule.equals("ArtFile") && BLOCKS_OF_CLAUSES.contains(place.block())
            || rule.equals("TagsClause") && place.block().equals("run");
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
    AbstractRule rule = GrammarUtil.containingRule(assignment);
    boolean key = assignment.getFeature().equals("key");
    if (assignment.getTerminal() instanceof CrossReference reference) {
      offerNames(GrammarUtil.getReference(reference), acceptor);
    } else if (key && rule.getName().equals("PhysicsSetting")) {
      Glossary.constants().stream()
          .filter(term -> fits(term, place.others()))
          .forEach(term -> offer(term, 0, acceptor));
    } else if (key && DIAL_RULES.contains(rule.getName())) {
      offerDials(acceptor);
    } else if (rule.getName().equals("GadgetClause") && assignment.getFeature().equals("kind")
        || rule.getName().equals("KindClause")) {
      offerKinds(Choice.KIND, acceptor);
    } else if (assignment.getFeature().equals("word") && KIND_RULES.contains(rule.getName())) {
      offerKinds(Choice.of((EClass) rule.getType().getClassifier()), acceptor);
    } else if (assignment.getFeature().equals("style")) {
      offerWords(SiteTerms.stylesAt(place), acceptor);
    } else if (rule.getName().equals("Tag")) {
      offerWords(Tags.seenBy(file), acceptor);
    } else if (assignment.getFeature().equals("word")) {
      offerWords(ChoiceWords.of((EClass) rule.getType().getClassifier()), acceptor);
    }
  }

  private void offerKinds(Choice<?> kinds, IIdeContentProposalAcceptor acceptor) {
    kinds.words().stream()
        .flatMap(kind -> Glossary.find(place.block(), kind).stream())
        .filter(term -> fits(term, place.others()))
        .forEach(term -> offer(term, 0, acceptor));
  }

  private void offerDials(IIdeContentProposalAcceptor acceptor) {
    boolean inline = BLOCKS_OF_CLAUSES.contains(place.block());
    if (inline && place.startsLine()) {
      return;
    }
    List<Word> present = inline ? place.onLine() : place.others();
    boolean sizable =
        place.block().equals("theme") || ART.stream().anyMatch(art -> has(present, art));
    // Before the clauses that might follow on the line, but after those of a block of dials.
    int priority = inline ? 2 * FIRST : -FIRST;
    for (Dial dial : DialTerms.at(place, file)) {
      Term term = DialTerms.termOf(dial, place);
      if (fits(term, present) && (sizable || !dial.equals(Art.SIZE))) {
        offer(term, priority--, acceptor);
      }
    }
  }

  private void offerWords(Map<String, String> meanings, IIdeContentProposalAcceptor acceptor) {
    int priority = FIRST;
    for (Map.Entry<String, String> entry : meanings.entrySet()) {
      String word = entry.getKey();
      if (!isNamed(place.onLine(), word)) {
        accept(
            new Completion(Kind.NAME, word, entry.getValue(), place.typed(), word, List.of()),
            priority--,
            acceptor);
      }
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

  /** A list holds a name once, and neither a profile nor a run can follow itself. */
  private boolean isTaken(Declaration declaration) {
    if (declaration instanceof RunDeclaration) {
      return GolfResource.of(declaration) == file && Nodes.span(declaration).touches(place.start());
    }
    if (place.follows("extends")) {
      return isNamed(place.onLine(), declaration.getName());
    }
    boolean listed =
        declaration instanceof HoleDeclaration
            || declaration instanceof PresetDeclaration && place.block().equals("run");
    return listed && isNamed(place.others(), declaration.getName());
  }

  private static boolean isNamed(List<Word> words, String name) {
    return words.stream().anyMatch(word -> word.style() == Style.NAME && word.text().equals(name));
  }

  private boolean takesUnit(String unit) {
    return place.onLine().stream()
        .filter(word -> word.style() == Style.KEYWORD && word.span().offset() < place.start())
        .reduce((earlier, later) -> later)
        .flatMap(word -> Glossary.find(place, file, word.text()))
        .filter(term -> term.takes(Suffix.get(unit)))
        .isPresent();
  }

  private boolean fits(Term term, List<Word> present) {
    List<String> group =
        Stream.of(RIVALS.getOrDefault(place.block(), List.of()), ART)
            .filter(rivals -> rivals.contains(term.word()))
            .findFirst()
            .orElse(List.of(term.word()));
    return term.repeats() || group.stream().noneMatch(word -> has(present, word));
  }

  private static boolean has(List<Word> words, String keyword) {
    return words.stream().anyMatch(word -> word.isKeyword(keyword));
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
