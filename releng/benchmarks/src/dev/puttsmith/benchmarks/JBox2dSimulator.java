package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.EdgeShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Contact;

/**
 * A flat hole in JBox2D, set up as a game would: the same merged walls, one world for all shots,
 * 120 steps a second, continuous collision, and few solver iterations since there is one ball.
 */
final class JBox2dSimulator implements ContactListener {
  private static final float STEP = 1f / 120;

  /**
   * JBox2D gives no bounce below a fixed speed of 1. Its clock runs this many times as fast as
   * ours, which takes the same steps and lets slow balls bounce.
   */
  private static final float HASTE = 32;

  private static final int VELOCITY_ITERATIONS = 2;
  private static final int POSITION_ITERATIONS = 1;

  /** It has no arcs, so it gets chords that stray by no more than this. */
  private static final double CHORD_TOLERANCE = 0.001;

  /** Water, or ground that adds a velocity at each step. */
  private record Patch(ClosedShape shape, boolean water, Vec2 push) {
    boolean isUnder(Vec2 place) {
      Bounds box = shape.bounds();
      return place.x > box.left()
          && place.x < box.right()
          && place.y > box.top()
          && place.y < box.bottom()
          && shape.contains(new Point(place.x, place.y));
    }
  }

  private final List<Patch> patches = new ArrayList<>();
  private final World world = new World(new Vec2());
  private final List<GateFixture> sliders = new ArrayList<>();
  private final List<Body> gates = new ArrayList<>();
  private final Vec2 vector = new Vec2();
  private final Body ball;
  private final PhysicsProfile profile;
  private final Point cup;
  private final float slowing;
  private final float cupRadius;
  private final float railBounce;
  private float kick;
  private float bumperBounce;

  JBox2dSimulator(Hole hole) {
    PhysicsScene scene = hole.scene();
    for (Area area : hole.all(Area.class)) {
      if (area.like() != Tile.BLOCK) {
        patches.add(
            new Patch(
                area.shapeOn(hole).orElseThrow(),
                area.like() == Tile.WATER,
                vectorOf(area.overridesOn(hole).push()).mulLocal(STEP * HASTE)));
      }
    }
    profile = scene.profile();
    cup = scene.layout().cup();
    slowing = constant(PhysicsConstant.FRICTION) * STEP * HASTE;
    cupRadius = constant(PhysicsConstant.CUP_RADIUS);
    railBounce = constant(PhysicsConstant.RAIL_BOUNCE);
    world.setContinuousPhysics(true);
    world.setContactListener(this);
    Body course = world.createBody(new BodyDef());
    scene.layout().walls().forEach(wall -> addEdges(course, wall.leg()));
    for (Fixture fixture : scene.layout().fixtures()) {
      if (fixture instanceof BumperFixture bumper) {
        attach(course, circle(bumper.centre(), bumper.radius()), 0, bumper);
      } else if (fixture instanceof BankFixture bank) {
        PathLeg line = bank.line();
        for (double side : new double[] {-bank.thickness() / 2, bank.thickness() / 2}) {
          addEdges(course, new PathLeg(line.beside(0, side), line.beside(1, side), line.turn()));
          attach(
              course, circle(side < 0 ? line.from() : line.to(), Math.abs(side)), railBounce, bank);
        }
      } else {
        addGate((GateFixture) fixture);
      }
    }
    ball = body(BodyType.DYNAMIC);
    attach(ball, circle(new Point(0, 0), profile.get(PhysicsConstant.BALL_RADIUS)), 0, null);
  }

  /** Where the ball stops; the cup, if it drops. */
  Point play(Shot shot) {
    double radians = Math.toRadians(shot.angle());
    ball.setTransform(vectorOf(shot.from()), 0);
    ball.setLinearVelocity(
        vector
            .set((float) Math.sin(radians), (float) -Math.cos(radians))
            .mulLocal((float) shot.speed() * HASTE));
    kick = constant(PhysicsConstant.BUMPER_BOUNCE) - railBounce;
    for (int i = 0; i < gates.size(); i++) {
      gates
          .get(i)
          .setTransform(
              vectorOf(sliders.get(i).centreAt(shot.time())),
              (float) Math.toRadians(sliders.get(i).angle()));
    }
    Vec2 velocity = ball.getLinearVelocity();
    boolean nearing = true;
    for (double time = shot.time(); velocity.length() > slowing; time += STEP) {
      velocity.mulLocal(1 - slowing / velocity.length());
      for (Patch patch : patches) {
        if (patch.isUnder(ball.getPosition())) {
          if (patch.water) {
            return shot.from();
          }
          velocity.addLocal(patch.push);
        }
      }
      slideGates(time);
      world.step(STEP / HASTE, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
      vector.set((float) cup.x(), (float) cup.y()).subLocal(ball.getPosition());
      boolean passed = Vec2.dot(vector, velocity) <= 0;
      if (nearing && passed && vector.lengthSquared() < cupRadius * cupRadius && drops(velocity)) {
        return cup;
      }
      nearing = !passed;
    }
    Point lie = new Point(ball.getPosition().x, ball.getPosition().y);
    return lie.distanceTo(cup) < cupRadius ? cup : lie;
  }

  /** The cup's rule, which no general engine has. */
  private boolean drops(Vec2 velocity) {
    float speed = velocity.length();
    float offset = Vec2.cross(velocity, vector) / speed / cupRadius;
    float overlap = 1 - offset * offset;
    float capture = constant(PhysicsConstant.CAPTURE_SPEED) * HASTE;
    float grip = Math.min(1, capture * capture / (speed * speed)) * overlap;
    float turn = constant(PhysicsConstant.LIP_TURN) * grip * 2.598f * offset;
    velocity.set(velocity.x - velocity.y * turn, velocity.y + velocity.x * turn);
    velocity.mulLocal(speed * (1 - constant(PhysicsConstant.LIP_LOSS) * grip) / velocity.length());
    return speed <= capture * overlap;
  }

  private void slideGates(double time) {
    for (int i = 0; i < gates.size(); i++) {
      GateFixture gateFixture = sliders.get(i);
      Body gate = gates.get(i);
      float speed =
          (float)
              (HASTE
                  * gateFixture.amplitude()
                  * gateFixture.speed()
                  * Trig.cos(gateFixture.speed() * (time + STEP / 2) + gateFixture.phase()));
      gate.setLinearVelocity(
          vector.set(gate.getTransform().q.c * speed, gate.getTransform().q.s * speed));
    }
  }

  private void addEdges(Body course, PathLeg leg) {
    for (Segment chord : leg.chords(CHORD_TOLERANCE)) {
      EdgeShape edge = new EdgeShape();
      edge.set(vectorOf(chord.from()), vectorOf(chord.to()));
      attach(course, edge, railBounce, leg);
    }
  }

  private void addGate(GateFixture gateFixture) {
    PolygonShape box = new PolygonShape();
    box.setAsBox((float) gateFixture.length() / 2, (float) gateFixture.thickness() / 2);
    Body gate = body(BodyType.KINEMATIC);
    attach(gate, box, constant(PhysicsConstant.GATE_BOUNCE), gateFixture);
    sliders.add(gateFixture);
    gates.add(gate);
  }

  private Body body(BodyType type) {
    BodyDef definition = new BodyDef();
    definition.type = type;
    definition.fixedRotation = true;
    definition.allowSleep = false;
    return world.createBody(definition);
  }

  private static void attach(Body body, Shape shape, float restitution, Object part) {
    FixtureDef definition = new FixtureDef();
    definition.shape = shape;
    definition.density = 1;
    definition.friction = 0;
    definition.restitution = restitution;
    definition.userData = part;
    body.createFixture(definition);
  }

  private static CircleShape circle(Point centre, double radius) {
    CircleShape circle = new CircleShape();
    circle.m_p.set(vectorOf(centre));
    circle.m_radius = (float) radius;
    return circle;
  }

  private static Vec2 vectorOf(Point point) {
    return new Vec2((float) point.x(), (float) point.y());
  }

  private float constant(PhysicsConstant constant) {
    return (float) profile.get(constant);
  }

  private static boolean isBumper(Contact contact) {
    return contact.getFixtureA().getUserData() instanceof BumperFixture
        || contact.getFixtureB().getUserData() instanceof BumperFixture;
  }

  @Override
  public void beginContact(Contact contact) {
    if (isBumper(contact)) {
      bumperBounce = railBounce + kick;
      kick *= constant(PhysicsConstant.BUMPER_FADE);
    }
  }

  @Override
  public void preSolve(Contact contact, Manifold before) {
    if (isBumper(contact)) {
      contact.setRestitution(bumperBounce);
    }
  }

  @Override
  public void endContact(Contact contact) {}

  @Override
  public void postSolve(Contact contact, ContactImpulse impulse) {}
}
