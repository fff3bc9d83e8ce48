package dev.puttsmith.dsl.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Assistant;
import dev.puttsmith.dsl.Golf;
import dev.puttsmith.dsl.Span;
import java.util.List;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.junit.jupiter.api.Test;

class SemanticLegendTest {
  @Test
  void aRunOfOwnTilesIsOneTokenWithItsOwnModifier() {
    String text = "tile Snow { glyph \"😀\" }\nhole A { map {\nS😀😀H\n} }";
    Span row = new Span(text.indexOf("S😀"), 6);

    List<Integer> data =
        SemanticLegend.tokensOf(
                text,
                List.of(new Assistant.Highlight(row, Assistant.Style.ROW)),
                Golf.read(text).tiles())
            .getData();

    SemanticTokensLegend legend = SemanticLegend.legend();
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
