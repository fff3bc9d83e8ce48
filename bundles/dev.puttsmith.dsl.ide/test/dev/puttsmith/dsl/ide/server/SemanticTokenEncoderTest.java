package dev.puttsmith.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant;
import java.util.List;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.junit.jupiter.api.Test;

class SemanticTokenEncoderTest {
  @Test
  void aRunOfOwnTilesIsOneTokenWithItsOwnModifier() {
    String text = "tile Snow { glyph \"😀\" }\nhole A { map {\nS😀😀H\n} }";
    Span row = new Span(text.indexOf("S😀"), 6);

    List<Integer> data =
        SemanticTokenEncoder.tokensOf(
                text,
                List.of(new EditorAssistant.Highlight(row, EditorAssistant.Style.ROW)),
                GolfTexts.read(text).tiles())
            .getData();

    SemanticTokensLegend legend = SemanticTokenEncoder.legend();
    assertThat(data).hasSize(15);
    assertThat(data.subList(5, 10))
        .containsExactly(
            0,
            1,
            4,
            legend.getTokenTypes().indexOf("function"),
            1 << legend.getTokenModifiers().indexOf("own"));
  }
}
