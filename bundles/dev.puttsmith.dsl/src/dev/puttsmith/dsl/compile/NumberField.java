package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGate;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MQuantity;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * A number that a file can give, with its range.
 *
 * @param least in the unit that a bare number has
 */
public record NumberField(String keyword, NumberKind measure, double least, double greatest) {
  public static final NumberField FORMAT = new NumberField("format", NumberKind.COUNT, 1, 1);
  public static final NumberField PAR = new NumberField("par", NumberKind.COUNT, 1, 99);
  public static final NumberField TILE = new NumberField("tile", NumberKind.LENGTH, 0.01, 100);
  public static final NumberField COORDINATE =
      new NumberField("at", NumberKind.LENGTH, -10_000, 10_000);

  public static final NumberField LENGTH = new NumberField("length", NumberKind.LENGTH, 0.01, 500);
  public static final NumberField AMPLITUDE =
      new NumberField("amplitude", NumberKind.LENGTH, -500, 500);
  public static final NumberField GATE_SPEED = new NumberField("speed", NumberKind.PLAIN, -50, 50);
  public static final NumberField PHASE = new NumberField("phase", NumberKind.PLAIN, -360, 360);
  public static final NumberField ANGLE = new NumberField("angle", NumberKind.PLAIN, -3600, 3600);

  public static final NumberField SHOT_SPEED = new NumberField("speed", NumberKind.PLAIN, 0, 100);
  public static final NumberField POWER = new NumberField("power", NumberKind.SHARE, 0, 1);
  public static final NumberField TIME = new NumberField("time", NumberKind.PLAIN, 0, 1_000_000);

  public static final NumberField AIM = new NumberField("aim", NumberKind.PLAIN, 0, 45);
  public static final NumberField SPEED_ERROR = new NumberField("speed", NumberKind.SHARE, 0, 0.5);
  public static final NumberField TIMING = new NumberField("timing", NumberKind.PLAIN, 0, 10);

  public static final NumberField WEIGHT = of(Piece.WEIGHT);
  public static final NumberField CELL =
      new NumberField("clear", NumberKind.COUNT, 0, TileMap.LONGEST_SIDE);
  public static final NumberField SLOPE_CELL =
      new NumberField("slope", NumberKind.COUNT, 0, TileMap.LONGEST_SIDE);
  public static final NumberField GRID_COLUMNS = new NumberField("grid", NumberKind.COUNT, 1, 9);
  public static final NumberField GRID_ROWS = new NumberField("by", NumberKind.COUNT, 1, 9);
  public static final NumberField STAGE =
      new NumberField("stage", NumberKind.COUNT, 1, Run.HOLES.greatest());
  public static final NumberField HOLE_NUMBER =
      new NumberField("at", NumberKind.COUNT, 1, Run.HOLES.greatest());
  public static final NumberField GOAL = new NumberField("goal", NumberKind.COUNT, 1, 1_000_000);

  /** Another way to give {@link PhysicsConstant#FRICTION}. */
  public static final NumberField STIMP = new NumberField("stimp", NumberKind.PLAIN, 1, 30);

  private static final List<NumberField> OF_PHYSICS =
      Stream.concat(Stream.of(PhysicsConstant.values()).map(NumberField::of), Stream.of(STIMP))
          .toList();

  public static NumberField of(PhysicsConstant constant) {
    NumberKind measure =
        switch (constant.kind()) {
          case LENGTH -> NumberKind.LENGTH;
          case RATIO -> NumberKind.SHARE;
          case SPEED, ACCELERATION, SECONDS -> NumberKind.PLAIN;
        };
    return new NumberField(constant.keyword(), measure, constant.least(), constant.greatest());
  }

  public static NumberField of(Dial dial) {
    NumberKind measure =
        switch (dial.kind()) {
          case LENGTH -> NumberKind.LENGTH;
          case RATIO -> NumberKind.SHARE;
          case COUNT -> NumberKind.COUNT;
          case DEGREES, SECONDS, NUMBER -> NumberKind.PLAIN;
        };
    return new NumberField(dial.keyword(), measure, dial.least(), dial.greatest());
  }

  /** The field that a setting gives; empty for an unknown constant or dial. */
  public static Optional<NumberField> of(MSetting setting) {
    return allOf((MElement) setting.eContainer()).stream()
        .filter(field -> field.isSetBy(setting))
        .findFirst();
  }

  /** The fields that the owner may set. */
  public static List<NumberField> allOf(MElement owner) {
    return new GolfSwitch<List<NumberField>>() {
      @Override
      public List<NumberField> caseGate(MGate gate) {
        return List.of(LENGTH, AMPLITUDE, GATE_SPEED, PHASE, ANGLE);
      }

      @Override
      public List<NumberField> caseShot(MShot shot) {
        return List.of(ANGLE, SHOT_SPEED, POWER, TIME);
      }

      @Override
      public List<NumberField> casePlayer(MPlayer player) {
        return List.of(AIM, SPEED_ERROR, TIMING);
      }

      @Override
      public List<NumberField> casePhysics(MPhysics physics) {
        return OF_PHYSICS;
      }

      @Override
      public List<NumberField> defaultCase(EObject other) {
        return DialReader.dialsOf(owner).orElse(List.of()).stream().map(NumberField::of).toList();
      }
    }.doSwitch(owner);
  }

  /** The owner's setting of this field, if it has one with a number. */
  public Optional<MSetting> in(MElement owner) {
    return owner.getSettings().stream()
        .filter(setting -> isSetBy(setting) && setting.getValue() != null)
        .findFirst();
  }

  /** The value of a quantity, brought into range; see {@link NumberKind#read}. */
  public double read(MQuantity quantity, double metresPerUnit) {
    return clamp(
        quantity == null
            ? 0
            : measure.read(quantity.getNumber(), quantity.getSuffix(), metresPerUnit));
  }

  /** The value that the owner gives this field, or else the fallback. */
  public double read(MElement owner, double metresPerUnit, double fallback) {
    return in(owner).map(setting -> read(setting.getValue(), metresPerUnit)).orElse(fallback);
  }

  /** Whether a quantity is there, has a suffix that fits, and is in range. */
  public boolean accepts(MQuantity quantity, double metresPerUnit) {
    if (quantity == null || !measure.takes(quantity.getSuffix())) {
      return false;
    }
    double value = measure.read(quantity.getNumber(), quantity.getSuffix(), metresPerUnit);
    return clamp(value) == value;
  }

  /** The nearest value that the field can have. */
  public double clamp(double value) {
    double inRange = Math.max(least, Math.min(greatest, value));
    return measure == NumberKind.COUNT ? Math.rint(inRange) : inRange;
  }

  private boolean isSetBy(MSetting setting) {
    return keyword.equalsIgnoreCase(setting.getKey());
  }
}
