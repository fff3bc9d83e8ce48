package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.ide.EditorAssistant.Hover;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoverProviderTest {
  private AssistFixture fixture;

  @BeforeEach
  void open(@TempDir Path folder) {
    fixture = new AssistFixture(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      textBlock =
          """
          hole A { map {¶ .H¶ // gap¶ S|~¶ } }            = Water at (1, 1) = Costs one stroke
          hole A { |PAR 2 }                               = par             = From 1 to 99
          hole A { gate at (1, 1) |speed 1 }              = speed           = radians a second
          hole A { solution { shot |speed 1 } }           = speed           = The ball's speed
          player P { |speed 1% }                          = speed           = error in speed
          physics F { |railBounce 1 }                     = railBounce      = Toy has 0.75
          hole A { physics |real }                        = physics real    = Built in
          physics |F extends real { stimp 10 }            = physics F       = friction 0.549
          hole |par "Title" { hint "Go" }                 = hole par        = Title
          course |C { }                                   = course C        = 0 holes
          player |P { aim 3 }                             = player P        = 3° in aim
          hole A { allow par-|off }                       = par-off         = par
          """)
  void tilesKeywordsAndNamesAreExplained(String marked, String title, String body)
      throws IOException {
    Hover hover = fixture.with("a.golf", marked.replace('¶', '\n')).hover().orElseThrow();

    assertThat(hover.title()).isEqualTo(title);
    assertThat(hover.body()).contains(body);
  }

  @Test
  void commentsAndBlanksMeanNothing() throws IOException {
    assertThat(fixture.with("a.golf", "// a |hole").hover()).isEmpty();
    assertThat(fixture.with("a.golf", "hole| A { }").hover()).isEmpty();
  }
}
