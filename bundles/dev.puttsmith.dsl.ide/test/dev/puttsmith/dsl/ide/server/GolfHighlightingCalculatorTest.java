package dev.puttsmith.dsl.ide.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GolfHighlightingCalculatorTest {
  @Test
  void aRunOfOwnTilesIsOneTokenWithItsOwnModifier() {
    String text = "tile Snow { glyph \"😀\" }\nhole A { map {\nS😀😀H\n} }";
    List<String> tokens = new ArrayList<>();

    GolfHighlightingCalculator.highlight(
        text,
        new TileMap(List.of(), GolfTexts.read(text).tiles()),
        (offset, length, ids) -> tokens.add(new Span(offset, length).of(text) + List.of(ids)));

    assertThat(tokens)
        .containsSequence("S[keyword, tee]", "😀😀[function, own]", "H[keyword, cup]");
    assertThat(new GolfHighlightingCalculator.TileTokensService().getTokenModifiers())
        .contains("tee", "own");
  }
}
