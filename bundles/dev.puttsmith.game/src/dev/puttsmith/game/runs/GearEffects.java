package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What golfers, clubs and artifacts change. Each defaults to "no change". */
public final class GearEffects {
  public static final Dial HEALTH = sum("health", 100, "Adds to the most health");
  public static final Dial HEAL = sum("heal", 20, "Adds to the health that a cup restores");
  public static final Dial PENALTY =
      sum("penalty", 20, "Adds to the health that a ball in water or out of bounds costs");
  public static final Dial FREE_SHOTS =
      new Dial("freeShots", Dial.Kind.COUNT, 0, 20, 0, "Shots on each hole that cost no health");
  public static final Dial PICKUPS = factor("pickups", 0, "Multiplies the health of pickups");
  public static final Dial REVIVE =
      new Dial(
          "revive", Dial.Kind.COUNT, 0, 1000, 0, "Health to go on with, once, when it runs out");
  public static final Dial LUCK =
      new Dial("luck", Dial.Kind.RATIO, -1, 1, 0, "Adds to the wheel's chance of Good");
  public static final Dial CUP = factor("cup", 0.25, "Multiplies the cup's radius");
  public static final Dial CAPTURE =
      factor("capture", 0.25, "Multiplies the speed at which a ball still drops");
  public static final Dial BOUNCE =
      factor("bounce", 0, "Multiplies the bounce of rails and blocks, up to a perfect one");
  public static final Dial POWER = factor("power", 0.25, "Multiplies the hardest shot's speed");
  public static final Dial FRICTION = factor("friction", 0.25, "Multiplies all friction");
  public static final Dial SAND = factor("sand", 0.1, "Multiplies the friction of sand");
  public static final Dial GUIDE = factor("guide", 0, "Multiplies the length of the ghost line");
  public static final List<Dial> ALL =
      List.of(
          HEALTH,
          HEAL,
          PENALTY,
          FREE_SHOTS,
          PICKUPS,
          REVIVE,
          LUCK,
          CUP,
          CAPTURE,
          BOUNCE,
          POWER,
          FRICTION,
          SAND,
          GUIDE);

  private record PhysicsEffect(Dial dial, PhysicsConstant constant) {}

  private static final List<PhysicsEffect> LEVERS =
      List.of(
          new PhysicsEffect(CUP, PhysicsConstant.CUP_RADIUS),
          new PhysicsEffect(CAPTURE, PhysicsConstant.CAPTURE_SPEED),
          new PhysicsEffect(BOUNCE, PhysicsConstant.RAIL_BOUNCE),
          new PhysicsEffect(POWER, PhysicsConstant.MAX_SPEED),
          new PhysicsEffect(FRICTION, PhysicsConstant.FRICTION),
          new PhysicsEffect(SAND, PhysicsConstant.SAND_FRICTION));

  private GearEffects() {}

  private static Dial sum(String keyword, int most, String description) {
    return new Dial(keyword, Dial.Kind.COUNT, -most, most, 0, description);
  }

  private static Dial factor(String keyword, double least, String description) {
    return new Dial(keyword, Dial.Kind.RATIO, least, 4, 1, description);
  }

  /** All these effects at once: factors multiply and the others add, within each dial's range. */
  public static Dials together(List<Dials> sources) {
    Map<String, Double> totals = new TreeMap<>();
    for (Dial dial : ALL) {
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
    for (Dial dial : ALL) {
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
