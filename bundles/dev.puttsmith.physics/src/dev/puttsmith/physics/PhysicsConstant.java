package dev.puttsmith.physics;

/**
 * One number of a {@link PhysicsProfile}, with its range and its values in the built-in profiles.
 */
public enum PhysicsConstant {
  BALL_RADIUS("ballRadius", Kind.LENGTH, 0.001, 0.45, 0.15, 0.021335, "The ball's radius"),
  CUP_RADIUS("cupRadius", Kind.LENGTH, 0.001, 2, 0.3, 0.054, "The cup's radius"),
  CAPTURE_SPEED(
      "captureSpeed",
      Kind.SPEED,
      0.01,
      100,
      4,
      1.63,
      "The fastest ball that drops when it crosses the middle of the cup"),
  LIP_TURN(
      "lipTurn", Kind.RATIO, 0, 2, 0.8, 0.8, "How far the lip turns a ball that it does not catch"),
  LIP_LOSS(
      "lipLoss",
      Kind.RATIO,
      0,
      0.9,
      0.3,
      0.3,
      "The share of its speed that a ball loses at most on the lip"),
  MIN_SPEED("minSpeed", Kind.SPEED, 0.01, 50, 1, 0.1, "The speed of the gentlest shot"),
  MAX_SPEED("maxSpeed", Kind.SPEED, 0.02, 100, 12, 6, "The speed of the hardest shot"),
  FRICTION(
      "friction",
      Kind.ACCELERATION,
      0.05,
      100,
      2.2,
      Stimpmeter.friction(10),
      "How quickly the green slows a rolling ball"),
  SAND_FRICTION(
      "sandFriction", Kind.RATIO, 0.1, 100, 4, 4, "Friction in sand, as a multiple of the green's"),
  RAMP_FRICTION(
      "rampFriction",
      Kind.RATIO,
      0.1,
      100,
      0.75,
      0.75,
      "Friction on a ramp, as a multiple of the green's"),
  GRAVITY(
      "gravity",
      Kind.ACCELERATION,
      0.1,
      100,
      9.81,
      9.81,
      "The pull on a ball in flight; 5/7 of it acts on a rolling one"),
  RAIL_BOUNCE(
      "railBounce",
      Kind.RATIO,
      0,
      1,
      0.75,
      0.75,
      "The share of its speed into a rail or a block that the ball gets back"),
  RAIL_HEIGHT("railHeight", Kind.LENGTH, 0.001, 100, 0.4, 0.1, "The height of a rail"),
  BLOCK_HEIGHT("blockHeight", Kind.LENGTH, 0.001, 100, 0.6, 0.2, "The height of a wall block"),
  BUMPER_RADIUS("bumperRadius", Kind.LENGTH, 0.001, 2, 0.3, 0.1, "A bumper's radius"),
  BUMPER_HEIGHT("bumperHeight", Kind.LENGTH, 0.001, 100, 0.5, 0.15, "A bumper's height"),
  BUMPER_BOUNCE(
      "bumperBounce",
      Kind.RATIO,
      0,
      3,
      1.2,
      1.2,
      "The bounce of the first bumper that a shot hits"),
  BUMPER_FADE(
      "bumperFade",
      Kind.RATIO,
      0,
      0.95,
      0.7,
      0.7,
      "The share of a bumper's kick above a rail's that is left for the next hit"),
  RAMP_RISE("rampRise", Kind.LENGTH, 0.001, 2, 0.3, 0.09, "The height of a ramp's lip"),
  LANDING_BOUNCE(
      "landingBounce",
      Kind.RATIO,
      0,
      0.9,
      0.3,
      0.3,
      "The share of its falling speed that the ball gets back from the green"),
  LANDING_CARRY(
      "landingCarry",
      Kind.RATIO,
      0,
      1,
      0.9,
      0.9,
      "The share of its forward speed that the ball keeps in a landing"),
  PORTAL_RADIUS("portalRadius", Kind.LENGTH, 0.001, 2, 0.35, 0.15, "A portal's radius"),
  GATE_THICKNESS("gateThickness", Kind.LENGTH, 0.001, 2, 0.25, 0.08, "A gate's thickness"),
  GATE_HEIGHT("gateHeight", Kind.LENGTH, 0.001, 100, 0.4, 0.1, "A gate's height"),
  GATE_BOUNCE(
      "gateBounce",
      Kind.RATIO,
      0,
      1,
      0.75,
      0.75,
      "The share of its speed into a gate that the ball gets back"),
  TIME_LIMIT(
      "timeLimit",
      Kind.SECONDS,
      1,
      600,
      60,
      60,
      "A shot that lasts this long is stopped, and says so");

  /** What a constant measures. Lengths, speeds and accelerations are in the profile's unit. */
  public enum Kind {
    LENGTH,
    SPEED,
    ACCELERATION,
    SECONDS,
    RATIO
  }

  private final String keyword;
  private final Kind kind;
  private final double least;
  private final double greatest;
  private final double toy;
  private final double real;
  private final String description;

  PhysicsConstant(
      String keyword,
      Kind kind,
      double least,
      double greatest,
      double toy,
      double real,
      String description) {
    this.keyword = keyword;
    this.kind = kind;
    this.least = least;
    this.greatest = greatest;
    this.toy = toy;
    this.real = real;
    this.description = description;
  }

  /** Its name in a {@code physics} block and in exports. */
  public String keyword() {
    return keyword;
  }

  public Kind kind() {
    return kind;
  }

  public double least() {
    return least;
  }

  public double greatest() {
    return greatest;
  }

  public String description() {
    return description;
  }

  double builtIn(LengthUnit unit) {
    return unit == LengthUnit.TILE ? toy : real;
  }
}
