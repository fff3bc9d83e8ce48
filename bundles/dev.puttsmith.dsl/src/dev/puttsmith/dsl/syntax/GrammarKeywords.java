package dev.puttsmith.dsl.syntax;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.puttsmith.dsl.syntax.parser.antlr.lexer.InternalGolfLexer;
import dev.puttsmith.dsl.syntax.services.GolfGrammarAccess;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;

/**
 * The roles of the keywords, found from the shape of the grammar, for all that must read tokens
 * without the parser's help. Words are in lower case.
 */
@Singleton
public final class GrammarKeywords {
  private final AbstractRule name;
  private final Map<Integer, String> byType = new HashMap<>();
  private final List<String> statements;
  private final Map<String, Set<String>> clausesByBlock = new HashMap<>();
  private final Set<String> clauses = new HashSet<>();
  private final Set<String> maps = new HashSet<>();
  private final Set<String> besideMaps = new HashSet<>();
  private final Set<String> beforeNames = new HashSet<>();
  private final Set<String> beforeOptionalNames = new HashSet<>();
  private final Set<String> lists = new HashSet<>();

  @Inject
  GrammarKeywords(GolfGrammarAccess grammar) {
    name = grammar.getNameRule();
    AbstractRule file = grammar.getGrammar().getRules().get(0);
    statements = wordsOf(GrammarPaths.first(file.getAlternatives()));
    for (String word : GrammarUtil.getAllKeywords(grammar.getGrammar())) {
      byType.put(new InternalGolfLexer(new ANTLRStringStream(word)).nextToken().getType(), word);
    }
    GrammarUtil.allParserRules(grammar.getGrammar()).stream()
        .filter(rule -> !GrammarPaths.isWordRule(rule))
        .flatMap(rule -> GrammarUtil.containedKeywords(rule).stream())
        .forEach(keyword -> note(keyword, grammar.getGLYPHSRule()));
    for (Set<String> ofBlock : clausesByBlock.values()) {
      clauses.addAll(ofBlock);
      if (ofBlock.stream().anyMatch(maps::contains)) {
        besideMaps.addAll(ofBlock);
      }
    }
  }

  public static GrammarKeywords get() {
    return GolfLanguage.injector().getInstance(GrammarKeywords.class);
  }

  /** The keyword with this type of {@link GolfLexer}; empty text for any other token. */
  public String wordOf(int type) {
    return byType.getOrDefault(type, "");
  }

  public boolean startsStatement(String word) {
    return statements.contains(word);
  }

  public boolean startsDeclaration(String word) {
    return startsStatement(word) && startsBlock(word);
  }

  public boolean startsBlock(String word) {
    return clausesByBlock.containsKey(word);
  }

  /** Whether it starts an item of any block. */
  public boolean startsClause(String word) {
    return clauses.contains(word);
  }

  /** The keywords that start the items of the block with this keyword, in the grammar's order. */
  public List<String> clausesOf(String block) {
    return List.copyOf(clausesByBlock.getOrDefault(block, Set.of()));
  }

  /** Whether its block holds rows of glyphs. */
  public boolean startsMap(String word) {
    return maps.contains(word);
  }

  /** Whether it starts an item of a block that can hold a map. */
  public boolean startsClauseBesideMap(String word) {
    return besideMaps.contains(word);
  }

  /** Whether, in some rule, only a name can follow it. */
  public boolean takesName(String word) {
    return beforeNames.contains(word);
  }

  /** Whether a name or a style may follow it, but need not. */
  public boolean mayTakeName(String word) {
    return beforeOptionalNames.contains(word);
  }

  /** Whether it is followed by names with commas between them. */
  public boolean startsList(String word) {
    return lists.contains(word);
  }

  private void note(Keyword keyword, AbstractRule glyphs) {
    List<AbstractElement> next = GrammarPaths.follow(keyword).toList();
    if (keyword.getValue().equals("{")) {
      for (String heading : wordsOf(GrammarPaths.first((Group) keyword.eContainer()))) {
        clausesByBlock
            .computeIfAbsent(heading, block -> new LinkedHashSet<>())
            .addAll(wordsOf(next.stream()));
        if (next.stream().anyMatch(token -> calls(token, glyphs))) {
          maps.add(heading);
        }
      }
    } else if (!next.isEmpty() && next.stream().allMatch(token -> calls(token, name))) {
      beforeNames.add(keyword.getValue());
      if (GrammarPaths.after(keyword).stream()
          .flatMap(GrammarPaths::first)
          .anyMatch(token -> token instanceof Keyword comma && comma.getValue().equals(","))) {
        lists.add(keyword.getValue());
      }
    } else if (next.stream().anyMatch(token -> calls(token, name))) {
      beforeOptionalNames.add(keyword.getValue());
    }
  }

  private static boolean calls(AbstractElement token, AbstractRule rule) {
    return token instanceof RuleCall call && call.getRule() == rule;
  }

  private static List<String> wordsOf(Stream<AbstractElement> tokens) {
    return tokens
        .filter(Keyword.class::isInstance)
        .map(token -> ((Keyword) token).getValue())
        .filter(word -> Character.isLetter(word.charAt(0)))
        .toList();
  }
}
