package dev.puttsmith.workbench.prompts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EncodingPreviewTest {
  @Test
  void itShowsTheLinesThatTellEncodingsApart() {
    Charset cyrillic = Charset.forName("windows-1251");
    EncodingPreview preview =
        new EncodingPreview("hole A {\r\n  hint \"Бей\"\r\n}".getBytes(cyrillic));

    assertThat(preview.in(cyrillic))
        .isEqualTo(new EncodingPreview.Sample("  2  hint \"Бей\"", Optional.empty()));
    assertThat(preview.in(Charset.forName("windows-1252")).lines()).isEqualTo("  2  hint \"Áåé\"");
    assertThat(preview.in(StandardCharsets.UTF_8).failure()).contains("Line 2 is not UTF-8 text");
  }
}
