package dev.puttsmith.dsl.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.game.Severity;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;

class GlossaryTest {
  @Test
  void everyKeywordOfTheGrammarIsExplained() {
    Set<String> keywords =
        GrammarUtil.getAllKeywords(
            Language.injector().getInstance(IGrammarAccess.class).getGrammar());

    assertThat(
            Stream.of(
                    "",
                    "course",
                    "hole",
                    "solution",
                    "lane",
                    "site",
                    "physics",
                    "player",
                    "piece",
                    "tile",
                    "theme",
                    "run",
                    "club",
                    "encounter",
                    "achievement")
                .flatMap(block -> Glossary.of(block).stream())
                .map(Term::word))
        .containsAll(keywords.stream().filter(keyword -> keyword.matches("[a-z]+")).toList());
  }

  @Test
  void everyCodeThatCanBeSilencedIsExplained() {
    Map<String, Severity> codes = Code.all();

    assertThat(
            codes.keySet().stream()
                .filter(
                    code ->
                        codes.get(code) != Severity.ERROR && !code.equals(Code.BAD_ALLOW.word())))
        .containsExactlyInAnyOrderElementsOf(Allowable.codes());
  }
}
