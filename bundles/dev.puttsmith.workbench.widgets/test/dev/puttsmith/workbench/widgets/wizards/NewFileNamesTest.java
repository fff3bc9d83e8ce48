package dev.puttsmith.workbench.widgets.wizards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewFileNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Leap of Faith!    | leap-of-faith
          Crème brûlée      | creme-brulee
          Devil’s Elbow     | devils-elbow
          ../../etc/passwd  | etc-passwd
          TITLE in Istanbul | title-in-istanbul
          ゴルフ             | hole
          NUL               | nul-hole
          """)
  void anyTitleGivesASafeName(String title, String slug) {
    assertThat(NewFileNames.slug(title, "hole")).isEqualTo(slug);
  }

  @Test
  void aLongTitleIsCutShort() {
    assertThat(NewFileNames.slug("far ".repeat(200), "hole")).hasSizeLessThan(50).endsWith("far");
  }

  @Test
  void numberingGoesOnInTheNeighboursStyle() {
    assertThat(NewFileNames.nextNumber(List.of("01-a.golf", "08-b.golf", "c.golf")))
        .isEqualTo("09-");
    assertThat(NewFileNames.nextNumber(List.of("9-a.golf"))).isEqualTo("10-");
    assertThat(NewFileNames.nextNumber(List.of("a.golf"))).isEmpty();
  }
}
