package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion;
import dev.puttsmith.dsl.ide.EditorAssistant.Completion.Kind;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.GrammarPaths;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.ScalableArtDials;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MRun;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistContext;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;
import org.eclipse.xtext.ide.editor.contentassist.IIdeContentProposalAcceptor;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalProvider;

/**
 * Proposes, of all that the grammar allows at one place, what makes sense there. Each entry has its
 * {@link Completion} as its source.
 */
final class GolfProposalProvider extends IdeContentProposalProvider {
  /** In these, dials and art belong to a clause and not to the block. */
  private static final Set<String> BLOCKS_OF_CLAUSES =
      Set.of("hole", "piece", "theme", "lane", "course", "site");

  /** Their keywords go on with the clause that the line has begun. */
  private static final Set<String> INLINE_RULES =
      Set.of("GateSetting", "ShotSetting", "StageSetting");

  private static final Set<String> INLINE_WORDS =
      Set.of(
          "at", "to", "by", "via", "circle", "open", "opens", "shuts", "toggles", "one", "of",
          "from", "default");

  /** Each group gives one thing in several ways, so one of it is enough. */
  private static final Map<String, List<String>> RIVALS =
      Map.of(
          "physics",
          List.of("stimp", "friction"),
          "solution",
          List.of("power", "speed"),
          "preset",
          WordChoice.KIND.words());

  private static final List<String> ART = List.of("picture", "model");

  private static final int FIRST = 1000;

  private final CaretContext caretContext;
  private final GolfResource file;

  GolfProposalProvider(CaretContext caretContext, GolfResource file) {
    this.caretContext = caretContext;
    this.file = file;
  }

  @Override
  protected void _createProposals(
      Keyword keyword, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    String rule = GrammarUtil.containingRule(keyword).getName();
    boolean inline =
        INLINE_RULES.contains(rule)
            || INLINE_WORDS.contains(keyword.getValue())
            || (rule.equals("ArtFile") || keyword.getValue().equals("oneway"))
                && BLOCKS_OF_CLAUSES.contains(caretContext.block())
            || rule.equals("TagsClause") && caretContext.block().equals("run");
    if (!(inline && caretContext.startsLine())) {
      KeywordGlossary.find(caretContext.block(), keyword.getValue())
          .filter(term -> fits(term, inline ? caretContext.onLine() : caretContext.others()))
          .ifPresent(
              term ->
                  offer(
                      term,
                      inline ? FIRST : term.word().equals("property") ? -2 * FIRST : 0,
                      acceptor));
    }
  }

  /** Xtext proposes nothing from within a data type rule, such as those of kinds and settings. */
  @Override
  protected void _createProposals(
      RuleCall call, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    EClassifier type = call.getRule().getType().getClassifier();
    if (type instanceof EEnum) {
      offerWords(ChoiceTerms.of(type), acceptor);
    } else if (GrammarUtil.isDatatypeRule(call.getRule())) {
      for (AbstractElement token : GrammarPaths.first(call).toList()) {
        // A lane's 'tee' is a dial, and is offered with the others.
        if (token instanceof Keyword keyword
            && !GrammarUtil.containingRule(keyword).getName().equals("LaneSetting")) {
          _createProposals(keyword, context, acceptor);
        } else if (!(token instanceof Keyword) && type == MGolfPackage.Literals.NAMED_QUANTITY) {
          offerDials(acceptor);
        }
      }
    }
  }

  @Override
  protected void _createProposals(
      Assignment assignment, ContentAssistContext context, IIdeContentProposalAcceptor acceptor) {
    if (assignment.getTerminal() instanceof CrossReference reference) {
      if (caretContext.follows("area")) {
        offerWords(ChoiceTerms.ofAreas(), acceptor);
      }
      offerNames(GrammarUtil.getReference(reference), acceptor);
    } else if (assignment.getFeature().equals("door")) {
      offerWords(
          caretContext
              .namesAfter("door")
              .collect(
                  Collectors.toMap(
                      name -> name,
                      name -> "A door of this " + caretContext.block() + ".",
                      (one, other) -> one,
                      LinkedHashMap::new)),
          acceptor);
    } else if (GrammarUtil.containingRule(assignment).getName().equals("ThroughClause")) {
      offerWords(PartOccurrence.deviceNamesAround(file, caretContext.start()), acceptor);
    } else if (assignment.getFeature().equals("style")) {
      offerWords(ChoiceTerms.stylesAt(caretContext), acceptor);
    } else if (assignment.getFeature().equals("word")) {
      offerWords(TagFinder.inScopeOf(file), acceptor);
    } else if (assignment.getFeature().equals("game")) {
      offerWords(ChoiceTerms.of(MGolfPackage.Literals.MINIGAME), acceptor);
    }
  }

  /** After a number come the suffixes that suit it. */
  @Override
  public void createProposals(
      Collection<ContentAssistContext> contexts, IIdeContentProposalAcceptor acceptor) {
    super.createProposals(contexts, acceptor);
    if (caretContext.followsNumber()) {
      KeywordGlossary.SUFFIXES.stream()
          .filter(suffix -> takesUnit(suffix.word()))
          .forEach(suffix -> offer(suffix, 0, acceptor));
    }
  }

  private void offerDials(IIdeContentProposalAcceptor acceptor) {
    boolean inline = BLOCKS_OF_CLAUSES.contains(caretContext.block());
    if (inline && caretContext.startsLine()) {
      return;
    }
    List<EditorToken> present = inline ? caretContext.onLine() : caretContext.others();
    boolean sizable =
        caretContext.block().equals("theme") || ART.stream().anyMatch(art -> has(present, art));
    // Before the clauses that might follow on the line, but after those of a block of dials.
    int priority = inline ? 2 * FIRST : -FIRST;
    for (GlossaryTerm term : DialTerms.at(caretContext, file)) {
      if (fits(term, present)
          && (sizable || !term.meaning().startsWith(ScalableArtDials.SIZE.description()))) {
        offer(term, priority--, acceptor);
      }
    }
  }

  private void offerWords(Map<String, String> meanings, IIdeContentProposalAcceptor acceptor) {
    int priority = FIRST;
    for (Map.Entry<String, String> entry : meanings.entrySet()) {
      String word = entry.getKey();
      if (!isNamed(caretContext.onLine(), word)) {
        accept(
            new Completion(
                Kind.NAME, word, entry.getValue(), caretContext.typed(), word, List.of()),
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
    for (MDeclaration declaration : inScope(reference)) {
      if (!isTaken(declaration)) {
        String name = declaration.getName();
        accept(
            new Completion(
                Kind.NAME,
                name,
                HoverProvider.of(declaration),
                caretContext.typed(),
                name,
                List.of()),
            priority--,
            acceptor);
      }
    }
  }

  private List<MDeclaration> inScope(EReference reference) {
    List<MDeclaration> declarations = new ArrayList<>();
    getScopeProvider()
        .getScope(file.root(), reference)
        .getAllElements()
        .forEach(
            name ->
                declarations.add((MDeclaration) EcoreUtil.resolve(name.getEObjectOrProxy(), file)));
    return declarations;
  }

  /** A list holds a name once, and neither a profile nor a run can follow itself. */
  private boolean isTaken(MDeclaration declaration) {
    if (declaration instanceof MRun) {
      return GolfResource.of(declaration) == file
          && NodeSpans.span(declaration).touches(caretContext.start());
    }
    if (caretContext.follows("extends")) {
      return isNamed(caretContext.onLine(), declaration.getName());
    }
    boolean listed =
        declaration instanceof MHole
            || declaration instanceof MPreset && caretContext.block().equals("run");
    return listed && isNamed(caretContext.others(), declaration.getName());
  }

  private static boolean isNamed(List<EditorToken> words, String name) {
    return words.stream().anyMatch(word -> word.style() == Style.NAME && word.text().equals(name));
  }

  private boolean takesUnit(String unit) {
    return caretContext.onLine().stream()
        .filter(
            word -> word.style() == Style.KEYWORD && word.span().offset() < caretContext.start())
        .reduce((earlier, later) -> later)
        .flatMap(word -> KeywordGlossary.find(caretContext, file, word.text()))
        .filter(term -> term.unit().takes(Suffix.of(unit)))
        .isPresent();
  }

  private boolean fits(GlossaryTerm term, List<EditorToken> present) {
    List<String> group =
        Stream.of(RIVALS.getOrDefault(caretContext.block(), List.of()), ART)
            .filter(rivals -> rivals.contains(term.word()))
            .findFirst()
            .orElse(List.of(term.word()));
    return term.repeats() || group.stream().noneMatch(word -> has(present, word));
  }

  private static boolean has(List<EditorToken> words, String keyword) {
    return words.stream().anyMatch(word -> word.isKeyword(keyword));
  }

  private void offer(GlossaryTerm term, int priority, IIdeContentProposalAcceptor acceptor) {
    boolean whole = caretContext.endsLine();
    CompletionTemplate template =
        whole
            ? CompletionTemplate.of(fitted(term), caretContext.newLine())
            : CompletionTemplate.plain(term.word());
    Kind kind =
        template.stops().size() > 1 || template.text().contains("{") ? Kind.TEMPLATE : Kind.KEYWORD;
    Completion completion =
        new Completion(
            kind,
            term.word(),
            term.meaning(),
            caretContext.typed(),
            template.text(),
            template.stops());
    accept(completion, priority - KeywordGlossary.of(caretContext.block()).indexOf(term), acceptor);
  }

  /** A new declaration gets a name that is free, and a new course the holes that it can see. */
  private String fitted(GlossaryTerm term) {
    String holes =
        inScope(MGolfPackage.Literals.HOLE_ENTRY__HOLE).stream()
            .map(MDeclaration::getName)
            .collect(Collectors.joining(", "));
    String pattern =
        holes.isEmpty()
            ? term.pattern()
            : term.pattern().replace("holes «MyHole»", "holes «" + holes + "»");
    Set<String> taken =
        DeclarationsInScope.of(file).stream()
            .map(MDeclaration::getName)
            .collect(Collectors.toSet());
    String first = CompletionTemplate.of(pattern, "\n").firstStop();
    String free = first;
    for (int number = 2; first.startsWith("My") && taken.contains(free); number++) {
      free = first + number;
    }
    return pattern.replace("«" + first + "»", "«" + free + "»");
  }

  private void accept(Completion completion, int priority, IIdeContentProposalAcceptor acceptor) {
    if (caretContext.begins(completion.label())) {
      ContentAssistEntry entry = new ContentAssistEntry();
      entry.setProposal(completion.label());
      entry.setSource(completion);
      acceptor.accept(entry, priority);
    }
  }
}
