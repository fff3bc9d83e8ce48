package dev.puttsmith.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LineLexerTest {
  @Test
  void wordsAreStyledByThePartTheyPlay() {
    assertThat(
            styled(
                "hole map \"{\" { // c\n tile 5 cm allow par-off map {\n .S# ~ // c\n }}physics F { stimp 9 }"))
        .isEqualTo(
            "hole=KEYWORD map=NAME \"{\"=STRING {=BRACKET // c=COMMENT tile=KEYWORD 5=NUMBER cm=NUMBER"
                + " allow=KEYWORD par=NAME off=NAME map=KEYWORD {=BRACKET .S# ~=ROW // c=COMMENT }=BRACKET"
                + " }=BRACKET physics=KEYWORD F=NAME {=BRACKET stimp=KEYWORD 9=NUMBER }=BRACKET");
  }

  @Test
  void aNameOrAStyleIsNoKeyword() {
    assertThat(
            styled(
                    "hole A { lane hole { green } lane width 1 { } wall stone at (1, 1) tree at (1, 1) }")
                .split(" "))
        .filteredOn(word -> word.endsWith("=NAME"))
        .containsExactly("A=NAME", "hole=NAME", "stone=NAME");
  }

  @Test
  void aMapAndANameGoOnAfterACommentOfSeveralLines() {
    assertThat(styled("hole /* a\r\n\r\n}*/ map { map {\rS /* b\n*/ H\n}"))
        .isEqualTo(
            "hole=KEYWORD /* a=COMMENT }*/=COMMENT map=NAME {=BRACKET map=KEYWORD {=BRACKET S=ROW"
                + " /* b=COMMENT */=COMMENT H=ROW }=BRACKET");
  }

  private static String styled(String text) {
    return new LineLexer()
        .highlightsOf(text).stream()
            .map(each -> each.span().of(text) + "=" + each.style())
            .collect(Collectors.joining(" "));
  }
}
