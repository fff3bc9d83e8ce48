package dev.puttsmith.runtime;

import dev.puttsmith.game.data.DataReader;

/**
 * The way into the runtime, which plays an exported course by the rules that checked it. Bad data
 * and bad arguments give an {@link IllegalArgumentException} that names the place and the cause.
 */
public final class Puttsmith {
  /** A longer {@code course.json} is refused. */
  public static final int MOST_BYTES = 64 << 20;

  private Puttsmith() {}

  /** Reads the text of a {@code course.json}. */
  public static PlayableCourse open(String json) {
    checkSize(json.length());
    return new PlayableCourse(DataReader.of(CourseJsonParser.parse(json)));
  }

  /** For the bindings, which must know before they copy the text. */
  public static void checkSize(long bytes) {
    if (bytes > MOST_BYTES) {
      throw new IllegalArgumentException("The course is larger than " + (MOST_BYTES >> 20) + " MB");
    }
  }
}
