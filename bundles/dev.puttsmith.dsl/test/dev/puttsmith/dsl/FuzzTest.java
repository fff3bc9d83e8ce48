package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.pieces.HoleGenerator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class FuzzTest {
  private static final String SEED =
      """
      format 1
      course C "T" { holes A, B physics F tile 80 cm }
      physics F extends real { stimp 10 ballRadius 2 cm }
      player P { aim 1 speed 8% }
      hole A "First" {
        par 2 hint "Go." /* soon */
        map {
          .H.P // far
          #^.O
          p.S~
        }
        gate at (1, 1) length 1.5 amplitude 0.5 speed 1 allow sweep-overlap
        solution { shot angle 0 speed 3 shot angle 1 power 0.5 time 1 }
      }
      hole B { physics toy map { SH } }
      """;
  private static final List<String> SCRAPS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          ",",
          "\"",
          "“",
          "\\",
          "/*",
          "*/",
          "//",
          "\n",
          "\r",
          " ",
          "-",
          ".",
          "e",
          "1e308",
          "-0",
          "4.9e-324",
          "%",
          " m ",
          "😀",
          "\uD83D",
          "\0",
          "\uFDD0",
          "\uFFFF",
          "…",
          " map {",
          " hole ",
          " physics ",
          " extends ",
          " gate ",
          " allow ",
          " format ",
          " shot ",
          " tile ",
          " to ",
          " picture \"x\" ",
          " place ",
          " stage ",
          " encounter ");

  @Test
  void mutatedFilesAreReadOrExplained() {
    fuzz(SEED, 1, 400);
    fuzz(RunSampleText.TEXT, 1, 200);
    fuzz(CourseSampleText.TEXT, 1, 80);
  }

  @Test
  @Tag("full")
  void soAreManyMore() {
    fuzz(SEED, 2, 5_000);
    fuzz(RunSampleText.TEXT, 2, 5_000);
    fuzz(CourseSampleText.TEXT, 2, 2_000);
  }

  private static void fuzz(String sound, long seed, int rounds) {
    Random random = new Random(seed);
    for (int round = 0; round < rounds; round++) {
      StringBuilder text = new StringBuilder(sound);
      for (int i = random.nextInt(1, 4); i > 0; i--) {
        mutate(text, random);
      }
      try {
        exercise(text.toString());
      } catch (RuntimeException e) {
        throw new AssertionError(text.toString(), e);
      }
    }
  }

  private static void mutate(StringBuilder text, Random random) {
    int start = random.nextInt(text.length() + 1);
    int end = Math.min(text.length(), start + random.nextInt(12));
    switch (random.nextInt(9)) {
      case 0, 1, 2 -> text.delete(start, end);
      case 3, 4 -> text.insert(random.nextInt(text.length() + 1), text.substring(start, end));
      case 5 -> text.setLength(start);
      default -> text.insert(start, SCRAPS.get(random.nextInt(SCRAPS.size())));
    }
  }

  private static void exercise(String text) {
    Snapshot snapshot = GolfTexts.read(text);
    for (Problem problem : snapshot.problems()) {
      assertThat(problem.span().end()).as(text).isLessThanOrEqualTo(text.length());
      assertThat(problem.message()).as(text).doesNotContain("RULE_", "mismatched", "null", "\n");
      problem.fixes().forEach(fix -> assertThat(fix.appliedTo(text)).as(text).isNotEqualTo(text));
    }
    assertThat(snapshot.outline()).as(text).hasSizeGreaterThanOrEqualTo(snapshot.holes().size());
    assertThat(snapshot.format().appliedTo(text)).isEqualToIgnoringWhitespace(text);
    for (PieceSource source : snapshot.pieces()) {
      assertThat(source.editTo("Nothing", source.piece()).replacements()).as(text).isEmpty();
    }
    for (CourseSource source : snapshot.courses()) {
      assertThat(source.editTo("Nothing", source.course()).replacements()).as(text).isEmpty();
    }
    for (RunSource source : snapshot.runs()) {
      if (source.errors().isEmpty()
          && source.run().meetings().stream().noneMatch(met -> met.hole() == 1)) {
        HoleGenerator generator = new HoleGenerator(source.run().recipe());
        assertThat(generator.completeWithoutPar(generator.arrange(1, 1), 1, 1).hole().scene())
            .as(text)
            .isNotNull();
      }
    }
    for (HoleSource source : snapshot.holes()) {
      assertThat(source.editTo("Nothing", source.hole()).replacements()).as(text).isEmpty();
      assertThat(source.playable()).as(text).isEqualTo(source.errors().isEmpty());
      if (source.playable()) {
        assertThat(source.hole().scene().layout().tee()).isNotNull();
      }
    }
  }
}
