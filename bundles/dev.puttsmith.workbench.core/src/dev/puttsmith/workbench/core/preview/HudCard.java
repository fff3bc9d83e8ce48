package dev.puttsmith.workbench.core.preview;

import dev.puttsmith.game.runs.SummaryRow;
import dev.puttsmith.game.runs.WheelSpin;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * A question or a message that lies over the picture until one of its buttons is pressed.
 *
 * @param words under the title; empty text for none
 * @param spin a wheel that turns first; the words wait until it has stopped
 * @param buttons at least one; Enter presses the first, unless the arrows have chosen another
 */
public record HudCard(
    String title,
    String words,
    Optional<WheelSpin> spin,
    List<SummaryRow> figures,
    List<Choice> choices,
    List<Button> buttons) {
  /** Whether something is welcome. */
  public enum Tone {
    PLAIN,
    GOOD,
    BAD
  }

  /**
   * One of several things.
   *
   * @param step goes on to the next for 1, and back for -1
   */
  public record Choice(String value, String detail, IntConsumer step) {}

  /**
   * A way on.
   *
   * @param detail empty text for none; buttons without any stand in one row
   */
  public record Button(String label, String detail, Tone tone, Runnable action) {
    public Button(String label, Tone tone, Runnable action) {
      this(label, "", tone, action);
    }
  }

  public static HudCard of(String title, String words, List<Button> buttons) {
    return new HudCard(title, words, Optional.empty(), List.of(), List.of(), buttons);
  }

  public HudCard withFigures(List<SummaryRow> newFigures) {
    return new HudCard(title, words, spin, newFigures, choices, buttons);
  }

  public HudCard withSpin(WheelSpin newSpin) {
    return new HudCard(title, words, Optional.of(newSpin), figures, choices, buttons);
  }

  public HudCard withChoices(List<Choice> newChoices) {
    return new HudCard(title, words, spin, figures, newChoices, buttons);
  }
}
