package dev.puttsmith.dsl.syntax;

import java.util.function.BiPredicate;

/** What {@link GrammarKeywords} says of a token, by its type in {@link GolfLexer}. */
public final class KeywordTokens {
  private KeywordTokens() {}

  public static boolean startsAStatement(int type) {
    return holds(type, GrammarKeywords::startsStatement);
  }

  public static boolean startsADeclaration(int type) {
    return holds(type, GrammarKeywords::startsDeclaration);
  }

  /** Whether it starts a declaration outside a block, and a clause inside one. */
  public static boolean startsAClauseOrADeclaration(int type) {
    return startsADeclaration(type) && holds(type, GrammarKeywords::startsClause);
  }

  public static boolean startsOnlyADeclaration(int type) {
    return startsADeclaration(type) && !holds(type, GrammarKeywords::startsClause);
  }

  public static boolean startsOnlyAClause(int type) {
    return holds(type, GrammarKeywords::startsClause) && !startsADeclaration(type);
  }

  /** Whether it starts a clause that can follow a map. */
  public static boolean startsAClauseOfAMap(int type) {
    return holds(type, GrammarKeywords::startsClauseBesideMap) || startsAClauseOrADeclaration(type);
  }

  public static boolean startsAClauseOfACourse(int type) {
    return holds(type, (all, word) -> all.clausesOf(all.wordOf(GolfLexer.Course)).contains(word))
        || startsAClauseOrADeclaration(type);
  }

  public static boolean startsAList(int type) {
    return holds(type, GrammarKeywords::startsList);
  }

  public static boolean mayTakeAName(int type) {
    return holds(type, GrammarKeywords::mayTakeName);
  }

  private static boolean holds(int type, BiPredicate<GrammarKeywords, String> role) {
    GrammarKeywords keywords = GrammarKeywords.get();
    return role.test(keywords, keywords.wordOf(type));
  }
}
