package dev.puttsmith.solver;

import dev.puttsmith.game.runs.Swing;
import dev.puttsmith.physics.Outcome;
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
public record Card(List<Swing> swings) {
  /** Shots and penalties. */
  public int strokes() {
    int strokes = 0;
    for (Swing swing : swings) {
      strokes += 1 + swing.outcome().penalty();
    }
    return strokes;
  }

  static List<Card> read(DataInputStream in) throws IOException {
    List<Card> cards = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      List<Swing> swings = new ArrayList<>();
      for (int shots = in.readInt(); shots > 0; shots--) {
        swings.add(new Swing(Outcome.valueOf(in.readUTF()), in.readInt()));
      }
      cards.add(new Card(swings));
    }
    return cards;
  }

  static void write(List<Card> cards, DataOutputStream out) throws IOException {
    out.writeInt(cards.size());
    for (Card card : cards) {
      out.writeInt(card.swings().size());
      for (Swing swing : card.swings()) {
        out.writeUTF(swing.outcome().name());
        out.writeInt(swing.pickedUp());
      }
    }
  }
}
