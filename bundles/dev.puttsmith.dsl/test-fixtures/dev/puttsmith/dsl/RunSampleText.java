package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

/** A small, valid text that holds every kind of declaration and clause that runs need. */
public final class RunSampleText {
  public static final String TEXT =
      """
      tile Ice "Thin ice" { glyph "i" like sand colour "#bfe9ff" friction 30% }
      preset Kicker "Kicker" { bumper radius 0.3 kick 1.5 }

      theme Dusk {
        subtitle "Late"
        colour sky "#347"
        decoration castle angle 45 size 1.2
      }

      piece Porch {
        role start
        tags easy
        map {
          _..._
          _..._
          _.S._
          _..._
          _____
        }
      }

      piece Lane "Long lane" {
        tags easy, icy
        weight 2
        turns
        mirrors
        clear (1, 0) to (3, 1)
        map {
          _..._
          _iii_
          _..._
          _..._
          _..._
        }
        place Kicker at (1, 2) kick 2
        portal North at (1, 4) to (3, 1) oneway exit 90
        bank at (3.5, 2) to (3, 2.5)
        pad at (3, 4) angle 10
      }

      piece Pocket {
        role finish
        tags easy
        map {
          _____
          _..._
          _.H._
          _..._
          _..._
        }
      }

      run First "The first" {
        description "Short."
        holes 3
        side 5
        grid 2 by 3
        theme Dusk
        stage 1 to 2 tags easy devices 1
        health 12
        scatter Kicker
        blocking
        encounter Bricks at 3
      }

      run Second { after First side 5 }
      encounter Bricks "Warden" { game breakout odds 70% }
      golfer Lefty { power 110% unlock wins 1 }
      club Putter { description "Plain." }
      artifact BigCup { weight 2 cup 150% }
      consequence Tiny { cup 0.8 }
      achievement Winner { goal wins 2 }
      """;

  private RunSampleText() {}

  /** The one problem after one change to the text. */
  public static ProblemAssert with(String right, String wrong) {
    assertThat(TEXT).containsOnlyOnce(right);
    return ProblemAssert.in(TEXT.replace(right, wrong));
  }
}
