package dev.puttsmith.benchmarks;

import com.bulletphysics.collision.broadphase.DbvtBroadphase;
import com.bulletphysics.collision.dispatch.CollisionConfiguration;
import com.bulletphysics.collision.dispatch.CollisionDispatcher;
import com.bulletphysics.collision.dispatch.CollisionObject;
import com.bulletphysics.collision.dispatch.DefaultCollisionConfiguration;
import com.bulletphysics.collision.shapes.BvhTriangleMeshShape;
import com.bulletphysics.collision.shapes.SphereShape;
import com.bulletphysics.collision.shapes.TriangleIndexVertexArray;
import com.bulletphysics.dynamics.DiscreteDynamicsWorld;
import com.bulletphysics.dynamics.RigidBody;
import com.bulletphysics.dynamics.constraintsolver.SequentialImpulseConstraintSolver;
import com.bulletphysics.linearmath.Transform;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Wall;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.vecmath.Vector3f;

/**
 * A lane in Bullet, set up as a game would: the same facets and rails as two triangle meshes, one
 * world for all shots, a sphere that really rolls, and few solver iterations.
 */
final class BulletSimulator {
  /** The longest step in which the hardest shot moves less than the ball's radius. */
  private static final float STEP = 1f / 300;

  /** Bullet's margins suit bodies about a unit across, so a metre is this many of its units. */
  private static final float SCALE = 50;

  private static final int ITERATIONS = 2;

  /** A ball that is slower than this, in metres a second, for so many steps has stopped. */
  private static final float STILL = 0.02f;

  private static final int STILL_STEPS = 20;
  private static final int MOST_STEPS = 6000;

  private final PhysicsScene scene;
  private final DiscreteDynamicsWorld world;
  private final RigidBody ball;
  private final Transform pose = new Transform();
  private final Vector3f velocity = new Vector3f();
  private final float radius;

  BulletSimulator(PhysicsScene scene) {
    this.scene = scene;
    radius = scaled(PhysicsConstant.BALL_RADIUS);
    CollisionConfiguration configuration = new DefaultCollisionConfiguration();
    world =
        new DiscreteDynamicsWorld(
            new CollisionDispatcher(configuration),
            new DbvtBroadphase(),
            new SequentialImpulseConstraintSolver(),
            configuration);
    world.setGravity(new Vector3f(0, 0, -scaled(PhysicsConstant.GRAVITY)));
    world.getSolverInfo().numIterations = ITERATIONS;
    addMesh(groundOf(scene), 1, 0);
    addMesh(railsOf(scene), 0, (float) scene.profile().get(PhysicsConstant.RAIL_BOUNCE));
    SphereShape sphere = new SphereShape(radius);
    Vector3f inertia = new Vector3f();
    sphere.calculateLocalInertia(1, inertia);
    ball = new RigidBody(1, null, sphere, inertia);
    ball.setFriction(1);
    ball.setRestitution(1);
    ball.setActivationState(CollisionObject.DISABLE_DEACTIVATION);
    world.addRigidBody(ball);
  }

  /** Returns where the ball stops, or the cup. Rolling resistance acts between Bullet's steps. */
  Point play(Shot shot) {
    strike(shot);
    // A push on its centre slows a rolling ball by only 5/7, since it must also stop its spin.
    float resistance = scaled(PhysicsConstant.FRICTION) * 7 / 5;
    Point cup = scene.layout().cup();
    Point place = shot.from();
    for (int step = 0, still = 0; step < MOST_STEPS && still < STILL_STEPS; step++) {
      world.stepSimulation(STEP, 0);
      ball.getWorldTransform(pose);
      place = new Point(pose.origin.x / SCALE, pose.origin.y / SCALE);
      float speed = ball.getLinearVelocity(velocity).length();
      if (drops(place.distanceTo(cup), speed / SCALE)) {
        return cup;
      }
      if (scene.surfaceAt(place).isEmpty()) {
        break;
      }
      still = speed < STILL * SCALE ? still + 1 : 0;
      velocity.scale(-resistance / Math.max(speed, resistance * STEP));
      ball.applyCentralForce(velocity);
    }
    return place;
  }

  private boolean drops(double offset, double speed) {
    double share = offset / scene.profile().get(PhysicsConstant.CUP_RADIUS);
    return speed <= scene.profile().get(PhysicsConstant.CAPTURE_SPEED) * (1 - share * share);
  }

  private void strike(Shot shot) {
    Point from = shot.from();
    Point ahead = from.towards(shot.angle(), 1e-6, 0);
    float speed = (float) shot.speed() * SCALE;
    pose.setIdentity();
    pose.origin.set(vertex(from, scene.heightAt(from)));
    pose.origin.z += radius;
    ball.setCenterOfMassTransform(pose);
    velocity.set(
        (float) Trig.sinDegrees(shot.angle()),
        (float) -Trig.cosDegrees(shot.angle()),
        (float) ((scene.heightAt(ahead) - scene.heightAt(from)) / 1e-6));
    velocity.scale(speed / velocity.length());
    ball.setLinearVelocity(velocity);
    ball.setAngularVelocity(new Vector3f(-velocity.y / radius, velocity.x / radius, 0));
    ball.clearForces();
  }

  private static List<Vector3f> groundOf(PhysicsScene scene) {
    List<Vector3f> corners = new ArrayList<>();
    for (Facet facet : scene.layout().facets()) {
      addFan(
          facet.outline().stream().map(at -> vertex(at, facet.heightAt(at.x(), at.y()))).toList(),
          corners);
    }
    return corners;
  }

  private static List<Vector3f> railsOf(PhysicsScene scene) {
    List<Vector3f> corners = new ArrayList<>();
    for (Wall wall : scene.layout().walls()) {
      addFan(
          List.of(
              vertex(wall.face().from(), wall.fromFoot()),
              vertex(wall.face().to(), wall.toFoot()),
              vertex(wall.face().to(), wall.toFoot() + wall.top()),
              vertex(wall.face().from(), wall.fromFoot() + wall.top())),
          corners);
    }
    return corners;
  }

  private static void addFan(List<Vector3f> polygon, List<Vector3f> corners) {
    for (int i = 2; i < polygon.size(); i++) {
      corners.addAll(List.of(polygon.get(0), polygon.get(i - 1), polygon.get(i)));
    }
  }

  private void addMesh(List<Vector3f> corners, float friction, float restitution) {
    ByteBuffer indices = ByteBuffer.allocate(4 * corners.size()).order(ByteOrder.nativeOrder());
    ByteBuffer vertices = ByteBuffer.allocate(12 * corners.size()).order(ByteOrder.nativeOrder());
    for (Vector3f corner : corners) {
      indices.putInt(indices.position() / 4);
      vertices.putFloat(corner.x).putFloat(corner.y).putFloat(corner.z);
    }
    TriangleIndexVertexArray triangles =
        new TriangleIndexVertexArray(
            corners.size() / 3, indices.flip(), 12, corners.size(), vertices.flip(), 12);
    RigidBody mesh = new RigidBody(0, null, new BvhTriangleMeshShape(triangles, true));
    mesh.setFriction(friction);
    mesh.setRestitution(restitution);
    world.addRigidBody(mesh);
  }

  private static Vector3f vertex(Point at, double height) {
    return new Vector3f((float) at.x() * SCALE, (float) at.y() * SCALE, (float) height * SCALE);
  }

  private float scaled(PhysicsConstant constant) {
    return (float) scene.profile().get(constant) * SCALE;
  }
}
