package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What golfers, clubs and artifacts change. Each defaults to "no change". */
public final class GearEffects {

  private record PhysicsEffect(Dial dial, PhysicsConstant constant) {}

  private static final List<PhysicsEffect> LEVERS =
      List.of(
          new PhysicsEffect(EffectsDials.CUP, PhysicsConstant.CUP_RADIUS),
          new PhysicsEffect(EffectsDials.CAPTURE, PhysicsConstant.CAPTURE_SPEED),
          new PhysicsEffect(EffectsDials.BOUNCE, PhysicsConstant.RAIL_BOUNCE),
          new PhysicsEffect(EffectsDials.POWER, PhysicsConstant.MAX_SPEED),
          new PhysicsEffect(EffectsDials.FRICTION, PhysicsConstant.FRICTION),
          new PhysicsEffect(EffectsDials.SAND, PhysicsConstant.SAND_FRICTION));

  private GearEffects() {}

  /** All these effects at once: factors multiply and the others add, within each dial's range. */
  public static Dials together(List<Dials> sources) {
    Map<String, Double> totals = new TreeMap<>();
    for (Dial dial : EffectsDials.DIALS) {
      double total = dial.standard();
      for (Dials source : sources) {
        total = dial.standard() == 1 ? total * source.get(dial) : total + source.get(dial);
      }
      if (total != dial.standard()) {
        totals.put(dial.keyword(), Math.max(dial.least(), Math.min(dial.greatest(), total)));
      }
    }
    return new Dials(totals);
  }

  /** The physics under these effects. */
  public static PhysicsProfile on(PhysicsProfile physics, Dials effects) {
    PhysicsProfile changed = physics;
    for (PhysicsEffect effect : LEVERS) {
      PhysicsConstant constant = effect.constant();
      double value = physics.get(constant) * effects.get(effect.dial());
      double least = constant.least();
      if (constant == PhysicsConstant.MAX_SPEED) {
        least = Math.min(physics.get(constant), 2 * physics.get(PhysicsConstant.MIN_SPEED));
      }
      changed = changed.with(constant, Math.max(least, Math.min(constant.greatest(), value)));
    }
    return changed;
  }

  /** A short line for each effect, such as "Cup size +50%". */
  public static List<String> describe(Dials effects) {
    List<String> lines = new ArrayList<>();
    for (Dial dial : EffectsDials.DIALS) {
      if (effects.get(dial) != dial.standard()) {
        lines.add(describe(dial, effects.get(dial)));
      }
    }
    return lines;
  }

  private static String describe(Dial dial, double value) {
    int count = (int) value;
    String percent = NumberPhrases.signed(NumberPhrases.percent(value - dial.standard())) + "%";
    return switch (dial.keyword()) {
      case "health" -> "Most health " + NumberPhrases.signed(count);
      case "heal" -> NumberPhrases.signed(count) + " health at each cup";
      case "penalty" ->
          "A lost ball costs " + Math.abs(count) + (count > 0 ? " more" : " less") + " health";
      case "freeShots" -> NumberPhrases.count(count, "free shot") + " on each hole";
      case "pickups" -> "Health from pickups " + percent;
      case "revive" -> "Once a run, go on with " + count + " health when it runs out";
      case "luck" -> "Chance of Good on the wheel " + percent;
      case "cup" -> "Cup size " + percent;
      case "capture" -> "Speed at which the ball still drops " + percent;
      case "bounce" -> "Bounce off rails " + percent;
      case "power" -> "Shot power " + percent;
      case "friction" -> "Friction " + percent;
      case "sand" -> "Drag of sand " + percent;
      case "guide" -> "Ghost line length " + percent;
      default -> throw new IllegalArgumentException(dial.keyword() + " is no effect");
    };
  }
}
