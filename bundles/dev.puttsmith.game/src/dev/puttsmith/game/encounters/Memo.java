package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Saves state or restores it. Each method is given the present value and returns the one to keep,
 * so a simulation lists its state once for both.
 */
final class Memo {
  /** No place, speed or timer of an encounter comes near this. */
  private static final double LARGEST = 10_000;

  private final Tree written = new Tree();
  private final Optional<Data> read;

  Memo(Optional<Data> read) {
    this.read = read;
  }

  Tree written() {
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

  Chance chance(String key, Chance chance) {
    written.with(key, chance.state());
    return read.map(data -> new Chance(data.get(key).whole())).orElse(chance);
  }

  /** Numbers from 0 to 9, as one text. */
  void digits(String key, int[] values) {
    StringBuilder digits = new StringBuilder();
    for (int value : values) {
      digits.append(value);
    }
    written.with(key, digits.toString());
    if (read.isPresent()) {
      Data saved = read.get().get(key);
      String text = saved.text();
      for (int i = 0; i < values.length; i++) {
        if (text.length() != values.length || text.charAt(i) < '0' || text.charAt(i) > '9') {
          throw saved.refusal("should be " + values.length + " digits");
        }
        values[i] = text.charAt(i) - '0';
      }
    }
  }

  void ball(String key, Ball ball) {
    List<Ball> one = new ArrayList<>(List.of(ball));
    balls(key, one);
    require(one.size() == 1, key, "should hold one ball");
    ball.copy(one.get(0));
  }

  void balls(String key, List<Ball> balls) {
    written.with(key, balls, ball -> List.of(ball.x, ball.y, ball.vx, ball.vy));
    if (read.isPresent()) {
      balls.clear();
      balls.addAll(read.get().get(key).each(Memo::ballOf));
    }
  }

  private static Ball ballOf(Data data) {
    List<Double> numbers = data.each(Memo::numberOf);
    if (numbers.size() != 4) {
      throw data.refusal("should be four numbers");
    }
    return new Ball(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3));
  }

  private static double numberOf(Data data) {
    if (Math.abs(data.number()) > LARGEST) {
      throw data.refusal("is out of range");
    }
    return data.number();
  }
}
