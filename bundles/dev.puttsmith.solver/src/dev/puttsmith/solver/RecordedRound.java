package dev.puttsmith.solver;

import dev.puttsmith.game.runs.RunShot;
import dev.puttsmith.physics.ShotOutcome;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One round, shot by shot.
 *
 * @param swings the last is holed, unless the player gave up
 */
public record RecordedRound(List<RunShot> swings) {
  /** Shots and penalties. */
  public int strokes() {
    int strokes = 0;
    for (RunShot runShot : swings) {
      strokes += 1 + runShot.penalty();
    }
    return strokes;
  }

  static List<RecordedRound> read(DataInputStream in) throws IOException {
    List<RecordedRound> cards = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      List<RunShot> swings = new ArrayList<>();
      for (int shots = in.readInt(); shots > 0; shots--) {
        swings.add(new RunShot(ShotOutcome.valueOf(in.readUTF()), in.readInt(), in.readInt()));
      }
      cards.add(new RecordedRound(swings));
    }
    return cards;
  }

  static void write(List<RecordedRound> cards, DataOutputStream out) throws IOException {
    out.writeInt(cards.size());
    for (RecordedRound recorded : cards) {
      out.writeInt(recorded.swings().size());
      for (RunShot runShot : recorded.swings()) {
        out.writeUTF(runShot.outcome().name());
        out.writeInt(runShot.penalty());
        out.writeInt(runShot.pickedUp());
      }
    }
  }
}
