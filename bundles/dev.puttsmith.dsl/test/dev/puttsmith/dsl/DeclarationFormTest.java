package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeclarationFormTest {
  private static final String OTHERS =
      "\ntheme Dusk {}\n\npreset Heart { pickup }\n\nencounter Boss { game boss }\n\n"
          + GolfTexts.holeWith("S.. ..H");

  private String text;

  private DeclarationForm form() {
    return GolfTexts.read(text).editor().formAt(0).orElseThrow();
  }

  private void set(String key, String value) throws ValueRefused {
    text =
        form()
            .row(key)
            .orElseThrow(
                () ->
                    new AssertionError(
                        key + " among " + form().rows().stream().map(FormRow::key).toList()))
            .setter()
            .to(value)
            .appliedTo(text);
  }

  static List<String> keywords() {
    return StarterText.DECLARATIONS;
  }

  /** Each part is added first, so that its rows are tried too. */
  @ParameterizedTest
  @MethodSource("keywords")
  void everyRowOfEveryKindTakesAValueAndShowsIt(String keyword) throws ValueRefused {
    text = StarterText.declaration(keyword, "Thing", "A thing", List.of()) + OTHERS;
    for (String part : form().row("add").orElseThrow().options()) {
      set("add", part);
    }

    for (FormRow row : form().rows()) {
      Optional<String> value =
          switch (row.kind()) {
            case NUMBER ->
                Optional.of(row.value().isEmpty() ? row.standard() : row.value())
                    .filter(number -> !number.isEmpty());
            case CHOICE -> Optional.of(row.options().get(row.options().size() - 1));
            case FLAG -> Optional.of("yes");
            case COLOUR -> Optional.of("#123456");
            case TEXT ->
                Optional.of("Say \"hi\"")
                    .filter(any -> row.key().matches("title|description|subtitle"));
            default -> Optional.empty();
          };
      if (value.isPresent() && form().row(row.key()).isPresent()) {
        set(row.key(), value.get());
        assertThat(GolfTexts.read(text).hasSyntaxError()).as(text).isFalse();
        assertThat(form().row(row.key()).orElseThrow().value()).as(text).isEqualTo(value.get());
      }
    }
    assertThat(GolfTexts.read(text).format().appliedTo(text)).isEqualTo(text);
  }

  @Test
  void aNumberKeepsItsUnitAndGoesWhenItIsEmptied() throws ValueRefused {
    text = "preset P { bumper } // mine\n";

    set("radius", "40cm");
    assertThat(text).isEqualTo("preset P { bumper radius 40 cm } // mine\n");
    set("radius", "");
    assertThat(text).isEqualTo("preset P { bumper } // mine\n");
    assertThatThrownBy(() -> set("radius", "1,5"))
        .hasMessageStartingWith("Radius must be a number from");
  }

  @Test
  void aCourseGetsAHoleASiteAndAPlaceForIt() throws ValueRefused {
    text = "course C {\n}\n" + OTHERS;

    set("add", "Hole");
    set("add", "Site");
    set("site0/add", "Place");
    set("site0/width", "12 m");

    Course course = GolfTexts.read(text).courses().get(0).course();
    assertThat(course.holes()).extracting(Hole::name).containsExactly("A");
    assertThat(text).contains("width 12 m", "place A at");
  }
}
