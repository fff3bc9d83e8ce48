package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Samples shots in all directions from one lie: a shot for each cell of a table of angles and
 * speeds. Blurring the table by the player's errors makes the wide ways stand out from the lucky
 * ones.
 */
final class ShotScan {
  private static final int ANGLES_A_SPEED = 10;
  private static final double LEAST_BLUR = 0.7;

  /**
   * A guess at what doubled errors cost, so that one who misjudges rebounds thinks of simple shots.
   */
  private static final double STROKES_A_DEFLECTION = 0.4;

  private final int angles;
  private final int speeds;
  private final double angleOffset;
  private final double speedOffset;
  private final double[] costs;
  private final double[] times;
  private final StrokeSpace strokeSpace;

  ShotScan(
      ShotSampler sampler,
      Player player,
      ExpectedStrokes expected,
      int shots,
      SplittableRandom random) {
    strokeSpace = sampler.strokeSpace;
    speeds = Math.max(4, (int) Math.sqrt((double) shots / ANGLES_A_SPEED));
    angles = shots / speeds;
    angleOffset = random.nextDouble();
    speedOffset = random.nextDouble();
    costs = new double[angles * speeds];
    times = new double[costs.length];
    for (int cell = 0; cell < costs.length && strokeSpace.wait > 0; cell++) {
      times[cell] = strokeSpace.wait * random.nextDouble();
    }
    for (int row = 0; row < speeds; row++) {
      double speed = speedOf(row);
      for (int column = 0; column < angles; column++) {
        int cell = row * angles + column;
        costs[cell] = expected.after(sampler.play(angleOf(column), speed, times[cell]));
        costs[cell] += player.judgement() * STROKES_A_DEFLECTION * sampler.deflections();
      }
    }
  }

  /** The best strokes for a player, no two from the same hollow of the table. */
  List<Stroke> promising(Player player, int count) {
    double[] alongAngles = blur(costs, player.aim() * angles / 360, true);
    double[] blurred = blur(alongAngles, strokeSpace.shareOf(player.speed()) * speeds, false);
    List<Integer> hollows = new ArrayList<>();
    for (int cell = 0; cell < blurred.length; cell++) {
      if (lowestAround(blurred, cell) == cell) {
        hollows.add(cell);
      }
    }
    hollows.sort(Comparator.comparingDouble(cell -> blurred[cell]));
    List<Stroke> strokes = new ArrayList<>();
    for (int hollow : hollows.subList(0, Math.min(count, hollows.size()))) {
      // Where parts move, only a shot that really got through has a time worth keeping.
      int cell = strokeSpace.wait > 0 ? lowestAround(costs, hollow) : hollow;
      strokes.add(new Stroke(angleOf(cell % angles), speedOf(cell / angles), times[cell]));
    }
    return strokes;
  }

  private double angleOf(int column) {
    return (column + angleOffset) * 360 / angles;
  }

  private double speedOf(int row) {
    return strokeSpace.speedAt((row + speedOffset) / speeds);
  }

  private int lowestAround(double[] table, int cell) {
    int row = cell / angles;
    int column = cell - row * angles;
    int lowest = cell;
    for (int near = Math.max(0, row - 1); near <= Math.min(speeds - 1, row + 1); near++) {
      for (int step = -1; step <= 1; step++) {
        int other = near * angles + around(column + step);
        lowest = table[other] < table[lowest] ? other : lowest;
      }
    }
    return lowest;
  }

  private int around(int column) {
    if (column < 0) {
      return column + angles;
    }
    return column < angles ? column : column - angles;
  }

  private double[] blur(double[] table, double width, boolean alongAngles) {
    double sigma = Math.max(LEAST_BLUR, width);
    int reach = Math.min(angles / 2, (int) (2 * sigma));
    double[] blurred = new double[table.length];
    for (int step = -reach; step <= reach; step++) {
      double weight = StrictMath.exp(-step * step / (2 * sigma * sigma));
      for (int row = 0; row < speeds; row++) {
        int from = (alongAngles ? row : Math.max(0, Math.min(speeds - 1, row + step))) * angles;
        int shift = alongAngles ? step : 0;
        for (int column = 0; column < angles; column++) {
          blurred[row * angles + column] += weight * table[from + around(column + shift)];
        }
      }
    }
    return blurred;
  }
}
