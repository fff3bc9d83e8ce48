package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Span;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CommentTogglerTest {
  @Test
  void linesAreCommentedOutAndComeBackAsTheyWere() {
    String text = "  par 2\r\n\r\n    // why\r\nlast";

    String out = toggled(text);

    assertThat(out).isEqualTo("  // par 2\r\n\r\n  //   // why\r\nlast");
    assertThat(toggled(out)).isEqualTo(text);
  }

  private static String toggled(String text) {
    Span selection = Span.between(3, text.indexOf("last"));
    return new FileEdit("", Path.of(""), 0, CommentToggler.toggle(text, selection)).appliedTo(text);
  }
}
