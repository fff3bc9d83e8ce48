package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.game.Severity;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;

class KeywordGlossaryTest {
  @Test
  void everyKeywordOfTheGrammarIsExplained() {
    Set<String> keywords =
        GrammarUtil.getAllKeywords(
            GolfLanguage.injector().getInstance(IGrammarAccess.class).getGrammar());

    assertThat(
            Stream.of(
                    "",
                    "course",
                    "hole",
                    "solution",
                    "lane",
                    "site",
                    "goals",
                    "physics",
                    "player",
                    "piece",
                    "tile",
                    "theme",
                    "run",
                    "club",
                    "encounter",
                    "achievement",
                    "entity",
                    "place")
                .flatMap(block -> KeywordGlossary.of(block).stream())
                .map(GlossaryTerm::word))
        .containsAll(keywords.stream().filter(keyword -> keyword.matches("[a-z]+")).toList());
  }

  @Test
  void everyCodeThatCanBeSilencedIsExplained() {
    Map<String, Severity> codes = ProblemCode.all();

    assertThat(
            codes.keySet().stream()
                .filter(
                    code ->
                        codes.get(code) != Severity.ERROR
                            && !code.equals(ProblemCode.BAD_ALLOW.code())))
        .containsExactlyInAnyOrderElementsOf(AllowableCodes.codes());
  }
}
