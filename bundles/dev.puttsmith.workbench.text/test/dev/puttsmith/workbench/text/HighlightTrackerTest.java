package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Highlight;
import dev.puttsmith.dsl.ide.EditorAssistant.Style;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HighlightTrackerTest {
  private final HighlightTracker highlights = new HighlightTracker();

  @Test
  void aRowGrowsAsItIsTypedAndWhatFollowsMovesOn() {
    highlights.set(List.of(styled(0, 3, Style.ROW), styled(4, 1, Style.BRACKET)));

    highlights.follow(new Span(3, 0), 2);

    assertThat(highlights.within(new Span(0, 99)))
        .containsExactly(styled(0, 5, Style.ROW), styled(6, 1, Style.BRACKET));
  }

  @Test
  void aLineGetsOnlyItsOwnPartOfALongComment() {
    highlights.set(List.of(styled(0, 20, Style.COMMENT), styled(21, 3, Style.KEYWORD)));

    assertThat(highlights.within(new Span(5, 5))).containsExactly(styled(5, 5, Style.COMMENT));
  }

  @Test
  void noEditMakesThemOverlapOrLeaveTheText() {
    Random random = new Random(4);
    int length = 200;
    highlights.set(
        IntStream.range(0, 50).mapToObj(i -> styled(4 * i, 3 + i % 2, Style.NAME)).toList());
    for (int edit = 0; edit < 300; edit++) {
      int offset = random.nextInt(length + 1);
      Span removed = new Span(offset, random.nextInt(Math.min(6, length - offset + 1)));
      int added = random.nextInt(6);
      highlights.follow(removed, added);
      length += added - removed.length();

      int free = 0;
      for (Highlight highlight : highlights.within(new Span(0, 2 * length))) {
        assertThat(highlight.span().offset()).isGreaterThanOrEqualTo(free);
        free = highlight.span().end();
      }
      assertThat(free).isLessThanOrEqualTo(length);
    }
  }

  @Test
  void bracketsPairAcrossThoseInAString() {
    String text = "{ \"}\" { } }";
    highlights.set(
        List.of(
            styled(0, 1, Style.BRACKET),
            styled(2, 3, Style.STRING),
            styled(6, 1, Style.BRACKET),
            styled(8, 1, Style.BRACKET),
            styled(10, 1, Style.BRACKET)));

    assertThat(highlights.partnerOf(0, text)).hasValue(10);
    assertThat(highlights.partnerOf(8, text)).hasValue(6);
    assertThat(highlights.partnerOf(3, text)).isEmpty();
    assertThat(highlights.lacksClosingBrace(text)).isFalse();
  }

  private static Highlight styled(int offset, int length, Style style) {
    return new Highlight(new Span(offset, length), style);
  }
}
