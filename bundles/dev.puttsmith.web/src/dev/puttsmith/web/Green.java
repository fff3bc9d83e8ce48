package dev.puttsmith.web;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.mesh.Guides;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.ShotAnimation;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Scene;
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
 * The page's interface to one hole in play. A shot is simulated in full when it is struck; the time on the clock
 * only decides how much of it is seen.
 */
public final class Green {
  private record Watched(ShotResult result, double struckAt, ShotAnimation animation) {}

  private final Hole hole;
  private final Referee referee;
  private final Scene scene;
  private HoleModel model;
  private Optional<Watched> watched = Optional.empty();

  Green(Hole hole, Scene scene, Referee referee) {
    this.hole = hole;
    this.referee = referee;
    this.scene = scene;
  }

  /** With the ball on its tee, and no game around it. */
  static Green alone(Hole hole) {
    Scene scene = hole.scene();
    return new Green(hole, scene, Referee.of(new Round(scene)));
  }

  /** All that stays the same while the hole is played. */
  @JSExport
  public JSObject scenery() {
    return Looks.scenery(model());
  }

  /** What moves, as it is at this time. The mark is the least size that the eye can follow. */
  @JSExport
  public JSObject props(double time, double mark) {
    double lift = watched.map(shot -> shot.animation().flagLiftAt(since(time))).orElse(0.0);
    List<Prop> props = new ArrayList<>(model().at(time, lift, gone(time)));
    props.removeAll(Looks.still(model()));
    props.addAll(
        watched
            .map(shot -> shot.animation().at(since(time)))
            .orElseGet(() -> model().ball().lying(scene, lie(), Rotation.NONE)));
    boolean down = watched.filter(shot -> since(time) > shot.result().seconds()).isPresent();
    if (radius() < mark / 2 && (ready(time) || !down)) {
      props.add(Guides.beacon(ballAt(time), mark));
    }
    if (ready(time)) {
      props.add(Guides.ring(scene, lie(), Math.max(radius(), mark), time));
    }
    return Looks.props(props);
  }

  /** The dotted line of a shot that would be struck at this time. */
  @JSExport
  public JSObject ghost(double angle, double power, double time, double mark) {
    ShotResult forecast = scene.play(stroke(angle, power, time).from(lie()));
    return Looks.props(
        List.of(Guides.ghost(forecast, radius(), Math.max(radius(), mark), referee.guide())));
  }

  /** Where the ball is seen at this time. */
  @JSExport
  public JSObject ball(double time) {
    return Json.of(Looks.vector(ballAt(time)));
  }

  @JSExport
  public JSObject cup() {
    Point cup = scene.layout().cup();
    return Json.of(Looks.vector(Vector.of(cup, scene.heightAt(cup))));
  }

  /** Whether the ball waits for a stroke at this time. */
  @JSExport
  public boolean ready(double time) {
    return !referee.round().holed()
        && watched.map(shot -> since(time) >= shot.animation().seconds()).orElse(true);
  }

  /** Shots and penalties. A penalty counts from when it is seen. */
  @JSExport
  public int strokes(double time) {
    return referee.round().strokes()
        - watched
            .filter(shot -> since(time) < shot.result().seconds())
            .map(shot -> shot.result().penalty())
            .orElse(0);
  }

  @JSExport
  public JSObject aimAtCup() {
    Aim aim = Aim.atCup(scene, lie());
    return Json.of(new Tree().with("angle", aim.angle()).with("power", aim.power()));
  }

  /** Plays a stroke, and tells how it goes. */
  @JSExport
  public JSObject strike(double angle, double power, double time) {
    Rotation roll = watched.map(shot -> shot.animation().rollAt(since(time))).orElse(Rotation.NONE);
    ShotResult result = referee.play(stroke(angle, power, time));
    ShotAnimation animation = new ShotAnimation(hole, scene, withKnock(result), roll);
    watched = Optional.of(new Watched(result, time, animation));
    return Json.of(report(result).with("showSeconds", animation.seconds()));
  }

  /** What a shot would do, given as {@code puttsmith shot} takes it. It counts for nothing. */
  @JSExport
  public JSObject trial(double x, double y, double angle, double speed, double time) {
    return Json.of(report(scene.play(new Shot(new Point(x, y), angle, speed, time))));
  }

  /** The shot as it is shown: the club knocks off the same chips as a gate does. */
  private static ShotResult withKnock(ShotResult shot) {
    List<ShotEvent> events = new ArrayList<>(shot.events());
    events.add(0, new ShotEvent(0, ShotEvent.Kind.GATE, Vector.of(shot.path().at(0)).onMap(), 0));
    return new ShotResult(
        shot.outcome(), shot.lie(), shot.seconds(), shot.timedOut(), events, shot.path());
  }

  private Tree report(ShotResult result) {
    return new Tree()
        .with("outcome", result.outcome())
        .with("lie", result.lie())
        .with("penalty", result.penalty())
        .with("seconds", result.seconds())
        .with("events", result.events(), this::event);
  }

  private Tree event(ShotEvent event) {
    return new Tree()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("at", event.at())
        .with("force", Math.min(1, event.speed() / scene.profile().speedAt(1)));
  }

  /** Which pickups, counted as in the model, have been seen to go by this time. */
  private IntPredicate gone(double time) {
    List<Fixture> prizes =
        scene.layout().fixtures().stream().filter(Prize.class::isInstance).toList();
    List<Prize> taken = new ArrayList<>(referee.round().taken());
    for (ShotEvent event : watched.map(shot -> shot.result().events()).orElse(List.of())) {
      if (event.kind() == ShotEvent.Kind.PICKUP && event.t() > since(time)) {
        taken.removeIf(prize -> prize.centre().equals(event.at()));
      }
    }
    return pickup -> taken.contains(prizes.get(pickup));
  }

  private Vector ballAt(double time) {
    return watched
        .filter(shot -> since(time) < shot.animation().seconds())
        .map(shot -> Vector.of(shot.result().path().at(since(time))))
        .orElseGet(() -> Vector.of(lie(), scene.heightAt(lie())));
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
    return time - watched.orElseThrow().struckAt();
  }

  private Point lie() {
    return referee.round().lie();
  }

  private double radius() {
    return scene.profile().get(Constant.BALL_RADIUS);
  }
}
