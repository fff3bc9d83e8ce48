package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntityRulesTest {
  private static final String KINDS =
      """
      entity Spawn {
        field enemy one of bat, rat
        field count number from 1 to 9 default 2
        field awake flag
        field tint colour
        field home point
        field guards link
      }

      entity Zone { shape circle }

      """;

  private static String with(String... clauses) {
    return KINDS + GolfTexts.holeWith("S.... ..... ....H", clauses);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          place Spawn at (1, 1) { enemy rta }              | unknown-word   | rta
          place Spawn at (1, 1) { count "many" }           | wrong-type     | "many"
          place Spawn at (1, 1) { count 12 }               | out-of-range   | 12
          place Spawn at (1, 1) { awake 1 }                | wrong-type     | 1
          place Spawn at (1, 1) { tint "red" }             | wrong-type     | "red"
          place Spawn at (1, 1) { home 3 }                 | wrong-type     | 3
          place Spawn at (1, 1) { guards Nobody }          | unknown-name   | Nobody
          place Spawn at (1, 1) { cuont 3 }                | unknown-field  | cuont
          place Spawn at (1, 1) { count 3 count 4 }        | duplicate-clause | count
          place Spawn at (1, 1) to (2, 2)                  | wrong-shape    | to (2, 2)
          """)
  void aMistakeIsOneErrorAtItsPlaceWithAFixThatMendsIt(String clause, String code, String marked) {
    String text = with(clause);
    Problem problem = ProblemAssert.in(text).problem();

    assertThat(problem.code()).isEqualTo(code);
    assertThat(problem.span().of(text)).contains(marked).doesNotContain("\n");
    ProblemAssert.noneIn(problem.fixes().get(0).appliedTo(text));
  }

  @Test
  void devicesAndEntitiesShareTheirNames() {
    assertThat(
            ProblemAssert.in(with("place Spawn Same at (1, 1)", "bell Same at (3, 1)"))
                .problem()
                .code())
        .isEqualTo("duplicate-name");
  }

  @Test
  void aDefaultMustFitItsField() {
    assertThat(
            ProblemAssert.in("entity A { field n number from 1 to 3 default 7 }").problem().code())
        .isEqualTo("out-of-range");
  }

  @Test
  void fieldsHaveTheirDefaultsAndNoBallMeetsAnEntity() {
    Hole bare = GolfTexts.hole(with()).hole();
    Hole hole =
        GolfTexts.hole(
                with(
                    "place Spawn at (2, 0) { enemy rat }",
                    "place Zone Middle at (2, 0) radius 0.5"))
            .hole();

    assertThat(hole.all(Entity.class).get(0).values().values())
        .extractingFromEntries(field -> field.getKey() + "=" + field.getValue().value())
        .containsExactly("enemy=rat", "count=2.0", "awake=false", "tint=#ffffff");
    ShotResult through = hole.scene().play(new Shot(new Point(0, 0), 90, 4, 0));
    assertThat(through.lie())
        .isEqualTo(bare.scene().play(new Shot(new Point(0, 0), 90, 4, 0)).lie());
    assertThat(through.events())
        .extracting(ShotEvent::kind, ShotEvent::name)
        .containsExactly(tuple(ShotEvent.Kind.ZONE, "Middle"));
  }
}
