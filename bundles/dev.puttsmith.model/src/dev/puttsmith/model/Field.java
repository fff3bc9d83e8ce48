package dev.puttsmith.model;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.GateClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Quantity;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.Tunable;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.Constant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * A number that a file can give, with its range.
 *
 * @param least in the unit that a bare number has
 */
public record Field(String keyword, Measure measure, double least, double greatest) {
  public static final Field FORMAT = new Field("format", Measure.COUNT, 1, 1);
  public static final Field PAR = new Field("par", Measure.COUNT, 1, 99);
  public static final Field TILE = new Field("tile", Measure.LENGTH, 0.01, 100);
  public static final Field COORDINATE = new Field("at", Measure.LENGTH, -10_000, 10_000);

  public static final Field LENGTH = new Field("length", Measure.LENGTH, 0.01, 500);
  public static final Field AMPLITUDE = new Field("amplitude", Measure.LENGTH, -500, 500);
  public static final Field GATE_SPEED = new Field("speed", Measure.PLAIN, -50, 50);
  public static final Field PHASE = new Field("phase", Measure.PLAIN, -360, 360);
  public static final Field ANGLE = new Field("angle", Measure.PLAIN, -3600, 3600);

  public static final Field SHOT_SPEED = new Field("speed", Measure.PLAIN, 0, 100);
  public static final Field POWER = new Field("power", Measure.SHARE, 0, 1);
  public static final Field TIME = new Field("time", Measure.PLAIN, 0, 1_000_000);

  public static final Field AIM = new Field("aim", Measure.PLAIN, 0, 45);
  public static final Field SPEED_ERROR = new Field("speed", Measure.SHARE, 0, 0.5);
  public static final Field TIMING = new Field("timing", Measure.PLAIN, 0, 10);

  public static final Field WEIGHT = of(Piece.WEIGHT);
  public static final Field CELL = new Field("clear", Measure.COUNT, 0, TileMap.LONGEST_SIDE);
  public static final Field SLOPE_CELL = new Field("slope", Measure.COUNT, 0, TileMap.LONGEST_SIDE);
  public static final Field GRID_COLUMNS = new Field("grid", Measure.COUNT, 1, 9);
  public static final Field GRID_ROWS = new Field("by", Measure.COUNT, 1, 9);
  public static final Field STAGE = new Field("stage", Measure.COUNT, 1, Run.HOLES.greatest());
  public static final Field HOLE_NUMBER = new Field("at", Measure.COUNT, 1, Run.HOLES.greatest());
  public static final Field GOAL = new Field("goal", Measure.COUNT, 1, 1_000_000);

  /** Another way to give {@link Constant#FRICTION}. */
  public static final Field STIMP = new Field("stimp", Measure.PLAIN, 1, 30);

  private static final List<Field> OF_PHYSICS =
      Stream.concat(Stream.of(Constant.values()).map(Field::of), Stream.of(STIMP)).toList();

  public static Field of(Constant constant) {
    Measure measure =
        switch (constant.kind()) {
          case LENGTH -> Measure.LENGTH;
          case RATIO -> Measure.SHARE;
          case SPEED, ACCELERATION, SECONDS -> Measure.PLAIN;
        };
    return new Field(constant.keyword(), measure, constant.least(), constant.greatest());
  }

  public static Field of(Dial dial) {
    Measure measure =
        switch (dial.kind()) {
          case LENGTH -> Measure.LENGTH;
          case RATIO -> Measure.SHARE;
          case COUNT -> Measure.COUNT;
          case DEGREES, SECONDS, NUMBER -> Measure.PLAIN;
        };
    return new Field(dial.keyword(), measure, dial.least(), dial.greatest());
  }

  /** The field that a setting gives; empty for an unknown constant or dial. */
  public static Optional<Field> of(Setting setting) {
    return allOf((Tunable) setting.eContainer()).stream()
        .filter(field -> field.isSetBy(setting))
        .findFirst();
  }

  /** The fields that the owner may set. */
  public static List<Field> allOf(Tunable owner) {
    return new GolfSwitch<List<Field>>() {
      @Override
      public List<Field> caseGateClause(GateClause gate) {
        return List.of(LENGTH, AMPLITUDE, GATE_SPEED, PHASE, ANGLE);
      }

      @Override
      public List<Field> caseRecordedShot(RecordedShot shot) {
        return List.of(ANGLE, SHOT_SPEED, POWER, TIME);
      }

      @Override
      public List<Field> casePlayerDeclaration(PlayerDeclaration player) {
        return List.of(AIM, SPEED_ERROR, TIMING);
      }

      @Override
      public List<Field> casePhysicsDeclaration(PhysicsDeclaration physics) {
        return OF_PHYSICS;
      }

      @Override
      public List<Field> defaultCase(EObject other) {
        return Dialling.dialsOf(owner).orElse(List.of()).stream().map(Field::of).toList();
      }
    }.doSwitch(owner);
  }

  /** The owner's setting of this field, if it has one with a number. */
  public Optional<Setting> in(Tunable owner) {
    return owner.getSettings().stream()
        .filter(setting -> isSetBy(setting) && setting.getValue() != null)
        .findFirst();
  }

  /** The value of a quantity, brought into range; see {@link Measure#read}. */
  public double read(Quantity quantity, double metresPerUnit) {
    return clamp(
        quantity == null
            ? 0
            : measure.read(quantity.getNumber(), quantity.getSuffix(), metresPerUnit));
  }

  /** The value that the owner gives this field, or else the fallback. */
  public double read(Tunable owner, double metresPerUnit, double fallback) {
    return in(owner).map(setting -> read(setting.getValue(), metresPerUnit)).orElse(fallback);
  }

  /** Whether a quantity is there, has a suffix that fits, and is in range. */
  public boolean accepts(Quantity quantity, double metresPerUnit) {
    if (quantity == null || !measure.takes(quantity.getSuffix())) {
      return false;
    }
    double value = measure.read(quantity.getNumber(), quantity.getSuffix(), metresPerUnit);
    return clamp(value) == value;
  }

  /** The nearest value that the field can have. */
  public double clamp(double value) {
    double inRange = Math.max(least, Math.min(greatest, value));
    return measure == Measure.COUNT ? Math.rint(inRange) : inRange;
  }

  private boolean isSetBy(Setting setting) {
    return keyword.equalsIgnoreCase(setting.getKey());
  }
}
