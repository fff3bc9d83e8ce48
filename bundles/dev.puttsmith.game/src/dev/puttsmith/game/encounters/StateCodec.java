package dev.puttsmith.game.encounters;

import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Saves state or restores it. Each method is given the present value and returns the one to keep,
 * so a simulation lists its state once for both.
 */
final class StateCodec {
  /** No place, speed or timer of an encounter comes near this. */
  private static final double LARGEST = 10_000;

  private final DataBuilder written = new DataBuilder();
  private final Optional<DataReader> read;

  StateCodec(Optional<DataReader> read) {
    this.read = read;
  }

  DataBuilder written() {
    return written;
  }

  /** Refuses what was read if it cannot be so. */
  void require(boolean sound, String key, String cause) {
    if (!sound && read.isPresent()) {
      throw read.get().get(key).refusal(cause);
    }
  }

  boolean flag(String key, boolean value) {
    written.with(key, value);
    return read.map(data -> data.get(key).flag()).orElse(value);
  }

  double number(String key, double value) {
    written.with(key, value);
    return read.map(data -> numberOf(data.get(key))).orElse(value);
  }

  /** A whole number from 0 up to the most. */
  int count(String key, int value, int most) {
    written.with(key, value);
    return read.map(data -> data.get(key).wholeWithin(0, most)).orElse(value);
  }

  SeededRandom random(String key, SeededRandom random) {
    written.with(key, random.state());
    return read.map(data -> new SeededRandom(data.get(key).whole())).orElse(random);
  }

  /** Numbers from 0 to 9, as one text. */
  void digits(String key, int[] values) {
    StringBuilder digits = new StringBuilder();
    for (int value : values) {
      digits.append(value);
    }
    written.with(key, digits.toString());
    if (read.isPresent()) {
      DataReader saved = read.get().get(key);
      String text = saved.text();
      for (int i = 0; i < values.length; i++) {
        if (text.length() != values.length || text.charAt(i) < '0' || text.charAt(i) > '9') {
          throw saved.refusal("should be " + values.length + " digits");
        }
        values[i] = text.charAt(i) - '0';
      }
    }
  }

  void ball(String key, EncounterBall ball) {
    List<EncounterBall> one = new ArrayList<>(List.of(ball));
    balls(key, one);
    require(one.size() == 1, key, "should hold one ball");
    ball.copy(one.get(0));
  }

  void balls(String key, List<EncounterBall> balls) {
    written.with(key, balls, ball -> List.of(ball.x, ball.y, ball.vx, ball.vy));
    if (read.isPresent()) {
      balls.clear();
      balls.addAll(read.get().get(key).each(StateCodec::ballOf));
    }
  }

  private static EncounterBall ballOf(DataReader data) {
    List<Double> numbers = data.each(StateCodec::numberOf);
    if (numbers.size() != 4) {
      throw data.refusal("should be four numbers");
    }
    return new EncounterBall(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
  }

  private static double numberOf(DataReader data) {
    if (Math.abs(data.number()) > LARGEST) {
      throw data.refusal("is out of range");
    }
    return data.number();
  }
}
