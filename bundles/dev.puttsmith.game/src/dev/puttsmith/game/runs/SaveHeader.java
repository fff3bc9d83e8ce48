package dev.puttsmith.game.runs;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;

/** The header of a saved career or run, which says what it is and in which version. */
final class SaveHeader {
  static final int VERSION = 2;

  /** Leaves room to count on without overflowing. */
  private static final int LARGEST_COUNT = Integer.MAX_VALUE / 2;

  private SaveHeader() {}

  static DataBuilder of(String kind) {
    return new DataBuilder().with("kind", kind).with("version", VERSION);
  }

  /** Returns its version. */
  static int check(DataReader saved, String kind) {
    if (!saved.get("kind").text().equals(kind)) {
      throw saved.refusal("is not a saved " + kind);
    }
    int version = saved.get("version").wholeWithin(1, Integer.MAX_VALUE);
    if (version > VERSION) {
      throw saved.refusal(
          "was saved by a newer game, in version " + version + "; this one reads " + VERSION);
    }
    return version;
  }

  static int count(DataReader data) {
    return data.wholeWithin(0, LARGEST_COUNT);
  }
}
