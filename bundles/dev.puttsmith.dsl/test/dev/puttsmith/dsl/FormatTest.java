package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.GolfTexts.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.game.Hole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  private static final String TIDY =
      """
      // The top of the file.
      format 1
      use "." // itself

      course C "A  Course" {
        holes A, // first
          B
        tile 50 cm
      }

      physics Felt extends real { stimp 10 }
      player Tour { aim 1 speed 8% }

      /* Two lines,
           left as they are. */
      hole A {
        par 2      // lined up
        hint "Go." // with this

        map {
          // the far end
          .H.
          ... // open
          .S.
          // the near end
        }
        gate at (1, 1) length 1 amplitude -0.5 speed 1 allow sweep-overlap
        allow ace
        solution {
          shot angle 0 speed 3
          shot angle 1 power 0.5 time 2
        }
      }

      hole B {
        map {
          HS
        }
        solution { shot angle -90 speed 2 }
      }
      // The end.
      """;

  private static String formatted(String text) {
    assertThat(read(text).hasSyntaxError()).isFalse();
    return read(text).format().appliedTo(text);
  }

  @Test
  void aTidyFileStaysAsItIs() {
    assertThat(formatted(TIDY)).isEqualTo(TIDY);
    assertThat(read(TIDY).format().replacements()).isEmpty();
  }

  @Test
  void theExamplesAreTidy() throws IOException {
    for (Path example : GolfTexts.examples()) {
      assertThat(read(Files.readString(example)).format().replacements())
          .as("%s", example)
          .isEmpty();
    }
  }

  @Test
  void clausesGetALineEachAndWordsOneSpace() {
    assertThat(
            formatted(
                "\n\n physics  P{stimp 9}hole\tA{par   2 map{ H\n\t\tS}\n\n\n\n"
                    + "gate at( 0 ,1 )length 1m\namplitude 0 speed 1\n\n}"))
        .isEqualTo(
            """
            physics P { stimp 9 }

            hole A {
              par 2
              map {
                H
                S
              }

              gate at (0, 1) length 1 m amplitude 0 speed 1
            }
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void indentationIsMendedAndLineEndsStay(String ending) {
    String untidy = TIDY.replaceAll("(?m)^ +(?! *left)", "\t").replace("{\n", "{ \n");

    assertThat(formatted(untidy.replace("\n", ending))).isEqualTo(TIDY.replace("\n", ending));
  }

  @Test
  void dialsGetALineEachButASizeStaysWithItsArt() {
    assertThat(
            formatted(
                "tile A {\nfriction 2 picture \"a.png\"\nsize 2 glyph \"a\"}run R{\nstage 1 to 2\ntags a ,b devices 1 health 3}"))
        .isEqualTo(
"""
tile A {
  friction 2
  picture "a.png" size 2
  glyph "a"
}

run R {
  stage 1 to 2 tags a, b devices 1
  health 3
}
""");
  }

  @Test
  void aFileWithASyntaxErrorIsLeftAlone() {
    assertThat(read("hole   A {  par }").format().replacements()).isEmpty();
  }

  @Test
  void anyLayoutSettlesInOneRunAndKeepsItsMeaningAndItsComments() {
    scramble(TIDY, 150);
    scramble(RunSampleText.TEXT, 30);
  }

  private static List<Hole> holesOf(String text) {
    return read(text).holesAndPieces().stream().map(HoleSource::hole).toList();
  }

  private static void scramble(String tidy, int rounds) {
    List<String> gaps =
        List.of("  ", "\n", "\n\n\n\t", " /* c */ ", " // c\n", "\n// c \n\n", "\n/* c\n d */ ");
    Random random = new Random(1);
    for (int round = 0; round < rounds; round++) {
      StringBuilder text = new StringBuilder(tidy);
      List<Lexeme> tokens = Lexeme.in(tidy).toList();
      for (int i = tokens.size() - 1; i >= 0; i--) {
        if (random.nextInt(12) == 0) {
          text.insert(tokens.get(i).span().end(), gaps.get(random.nextInt(gaps.size())));
        }
      }
      String before = text.toString();

      String after = formatted(before);

      assertThat(formatted(after)).as(before).isEqualTo(after);
      assertThat(after).isEqualToIgnoringWhitespace(before);
      assertThat(GolfTexts.codes(read(after))).as(before).isEqualTo(GolfTexts.codes(read(before)));
      assertThat(holesOf(after)).isEqualTo(holesOf(before));
    }
  }
}
