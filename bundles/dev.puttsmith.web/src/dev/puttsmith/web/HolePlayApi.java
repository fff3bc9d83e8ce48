package dev.puttsmith.web;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.mesh.AimGuideMeshes;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.ShotAnimation;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The page's interface to one hole in play. A shot is simulated in full when it is struck; the time
 * on the clock only decides how much of it is seen.
 */
public final class HolePlayApi {
  private record AnimatedShot(ShotResult result, double struckAt, ShotAnimation animation) {}

  private final Hole hole;
  private final RoundDriver driver;
  private final PhysicsScene scene;
  private HoleModel model;
  private Optional<AnimatedShot> lastShot = Optional.empty();

  HolePlayApi(Hole hole, PhysicsScene scene, RoundDriver driver) {
    this.hole = hole;
    this.driver = driver;
    this.scene = scene;
  }

  /** With the ball on its tee, and no game around it. */
  static HolePlayApi standalone(Hole hole) {
    PhysicsScene scene = hole.scene();
    return new HolePlayApi(hole, scene, RoundDriver.of(new Round(scene)));
  }

  /** All that stays the same while the hole is played. */
  @JSExport
  public JSObject scenery() {
    return JsSceneEncoder.scenery(model());
  }

  /** What moves, as it is at this time. The mark is the least size that the eye can follow. */
  @JSExport
  public JSObject props(double time, double mark) {
    double lift = lastShot.map(shot -> shot.animation().flagLiftAt(since(time))).orElse(0.0);
    List<PosedMesh> props = new ArrayList<>(model().at(time, lift, takenPickupsAt(time)));
    props.removeAll(JsSceneEncoder.staticProps(model()));
    props.addAll(
        lastShot
            .map(shot -> shot.animation().at(since(time)))
            .orElseGet(() -> model().ball().lying(scene, lie(), Rotation.NONE)));
    boolean down = lastShot.filter(shot -> since(time) > shot.result().seconds()).isPresent();
    if (radius() < mark / 2 && (ready(time) || !down)) {
      props.add(AimGuideMeshes.beacon(ballAt(time), mark));
    }
    if (ready(time)) {
      props.add(AimGuideMeshes.ring(scene, lie(), Math.max(radius(), mark), time));
    }
    return JsSceneEncoder.props(props);
  }

  /** The dotted line of a shot that would be struck at this time. */
  @JSExport
  public JSObject ghost(double angle, double power, double time, double mark) {
    ShotResult forecast = scene.play(stroke(angle, power, time).from(lie()));
    return JsSceneEncoder.props(
        List.of(
            AimGuideMeshes.ghost(forecast, radius(), Math.max(radius(), mark), driver.guide())));
  }

  /** Where the ball is seen at this time. */
  @JSExport
  public JSObject ball(double time) {
    return JsValueConverter.of(JsSceneEncoder.vector(ballAt(time)));
  }

  @JSExport
  public JSObject cup() {
    Point cup = scene.layout().cup();
    return JsValueConverter.of(JsSceneEncoder.vector(Vector3.of(cup, scene.heightAt(cup))));
  }

  /** Whether the ball waits for a stroke at this time. */
  @JSExport
  public boolean ready(double time) {
    return !driver.round().holed()
        && lastShot.map(shot -> since(time) >= shot.animation().seconds()).orElse(true);
  }

  /** Shots and penalties. A penalty counts from when it is seen. */
  @JSExport
  public int strokes(double time) {
    return driver.round().strokes()
        - lastShot
            .filter(shot -> since(time) < shot.result().seconds())
            .map(shot -> shot.result().penalty())
            .orElse(0);
  }

  @JSExport
  public JSObject aimAtCup() {
    Aim aim = Aim.atCup(scene, lie());
    return JsValueConverter.of(
        new DataBuilder().with("angle", aim.angle()).with("power", aim.power()));
  }

  /** Plays a stroke, and tells how it goes. */
  @JSExport
  public JSObject strike(double angle, double power, double time) {
    Rotation roll =
        lastShot.map(shot -> shot.animation().rollAt(since(time))).orElse(Rotation.NONE);
    ShotResult result = driver.play(stroke(angle, power, time));
    ShotAnimation animation = new ShotAnimation(hole, scene, withStrikeEvent(result), roll);
    lastShot = Optional.of(new AnimatedShot(result, time, animation));
    return JsValueConverter.of(report(result).with("showSeconds", animation.seconds()));
  }

  /** What a shot would do, given as {@code puttsmith shot} takes it. It counts for nothing. */
  @JSExport
  public JSObject trial(double x, double y, double angle, double speed, double time) {
    return JsValueConverter.of(report(scene.play(new Shot(new Point(x, y), angle, speed, time))));
  }

  /** The shot as it is shown: the club knocks off the same chips as a gate does. */
  private static ShotResult withStrikeEvent(ShotResult shot) {
    List<ShotEvent> events = new ArrayList<>(shot.events());
    events.add(0, new ShotEvent(0, ShotEvent.Kind.GATE, Vector3.of(shot.path().at(0)).onMap(), 0));
    return new ShotResult(
        shot.outcome(), shot.lie(), shot.seconds(), shot.timedOut(), events, shot.path());
  }

  private DataBuilder report(ShotResult result) {
    return new DataBuilder()
        .with("outcome", result.outcome())
        .with("lie", result.lie())
        .with("penalty", result.penalty())
        .with("seconds", result.seconds())
        .with("events", result.events(), this::event);
  }

  private DataBuilder event(ShotEvent event) {
    return new DataBuilder()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("at", event.at())
        .with("force", Math.min(1, event.speed() / scene.profile().speedAt(1)));
  }

  /** Which pickups, counted as in the model, have been seen to go by this time. */
  private IntPredicate takenPickupsAt(double time) {
    List<Fixture> prizes =
        scene.layout().fixtures().stream().filter(PickupFixture.class::isInstance).toList();
    List<PickupFixture> taken = new ArrayList<>(driver.round().taken());
    for (ShotEvent event : lastShot.map(shot -> shot.result().events()).orElse(List.of())) {
      if (event.kind() == ShotEvent.Kind.PICKUP && event.t() > since(time)) {
        taken.removeIf(pickupFixture -> pickupFixture.centre().equals(event.at()));
      }
    }
    return pickup -> taken.contains(prizes.get(pickup));
  }

  private Vector3 ballAt(double time) {
    return lastShot
        .filter(shot -> since(time) < shot.animation().seconds())
        .map(shot -> Vector3.of(shot.result().path().at(since(time))))
        .orElseGet(() -> Vector3.of(lie(), scene.heightAt(lie())));
  }

  /** Built when it is first seen, because a shot can be played without. */
  private HoleModel model() {
    if (model == null) {
      model = HoleModel.of(hole, new CanvasTypeface());
    }
    return model;
  }

  private Stroke stroke(double angle, double power, double time) {
    return new Aim(angle, power).stroke(scene.profile(), time);
  }

  private double since(double time) {
    return time - lastShot.orElseThrow().struckAt();
  }

  private Point lie() {
    return driver.round().lie();
  }

  private double radius() {
    return scene.profile().get(PhysicsConstant.BALL_RADIUS);
  }
}
