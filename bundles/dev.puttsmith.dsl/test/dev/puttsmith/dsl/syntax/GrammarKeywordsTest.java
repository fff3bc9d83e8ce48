package dev.puttsmith.dsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrammarKeywordsTest {
  private final GrammarKeywords keywords = GrammarKeywords.get();

  @Test
  void theRolesComeFromTheShapeOfTheRules() {
    assertThat(those(keywords::startsMap)).containsExactly("map");
    assertThat(those(keywords::startsList)).contains("holes", "tags").doesNotContain("at", "allow");
    assertThat(those(keywords::startsDeclaration))
        .contains("hole", "club", "consequence")
        .doesNotContain("use", "map", "lane");
    assertThat(those(keywords::takesName))
        .contains("hole", "allow", "portal", "role", ",", "-")
        .doesNotContain("lane", "gate", "at", "{");
    assertThat(those(keywords::mayTakeName))
        .contains("lane", "tree", "gate")
        .doesNotContain("turns", "oneway", ")");
    assertThat(keywords.clausesOf("site")).contains("place", "pond").doesNotContain("gate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"par 2", "bell at (0, 0)", "tree at (0, 0)", "solution{ }"})
  void anyClauseShowsThatAMapHasLostItsBrace(String clause) {
    String text = "hole A {\n  map {\n    SH\n  " + clause + "\n}\n";

    assertThat(GolfTexts.read(text).problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("map has no closing"))
        .extracting(problem -> problem.fixes().get(0).appliedTo(text))
        .isEqualTo(text.replace("SH\n", "SH\n  }\n"));
  }

  private static List<String> those(Predicate<String> role) {
    IGrammarAccess grammar = GolfLanguage.injector().getInstance(IGrammarAccess.class);
    return GrammarUtil.getAllKeywords(grammar.getGrammar()).stream().filter(role).toList();
  }
}
