package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import java.util.List;

/** Assertions on the only problem of a text. */
public record ProblemAssert(String text, Problem problem) {
  public static ProblemAssert in(String text) {
    List<Problem> problems = GolfTexts.read(text).problems();
    assertThat(problems).as(text).hasSize(1);
    return new ProblemAssert(text, problems.get(0));
  }

  public static void noneIn(String text) {
    assertThat(GolfTexts.read(text).problems()).as(text).isEmpty();
  }

  public ProblemAssert is(String code, String marked, String message) {
    assertThat(List.of(problem.code(), problem.span().of(text), problem.message()))
        .containsExactly(code, marked, message);
    return this;
  }

  public ProblemAssert isOn(Cell... cells) {
    assertThat(problem.cells()).containsExactly(cells);
    return this;
  }

  /** The first fix makes this one change to the text, after which nothing is wrong. */
  public void isFixedBy(String before, String after) {
    assertThat(text).containsOnlyOnce(before);
    String fixed = problem.fixes().get(0).appliedTo(text);
    assertThat(fixed).isEqualTo(text.replace(before, after));
    noneIn(fixed);
  }
}
