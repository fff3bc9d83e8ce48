package dev.puttsmith.web;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.mesh.AimInput;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PlayClock;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to the {@link WatchedRound} on one hole. */
public final class HolePlayApi {
  private final Hole hole;
  private final PlayClock clock = new PlayClock();
  private final WatchedRound round;
  private final double guideShare;
  private final Consumer<Stroke> struck;
  private HoleModel model;

  private HolePlayApi(Hole hole, PhysicsScene scene, double guideShare, Consumer<Stroke> struck) {
    this.hole = hole;
    this.guideShare = guideShare;
    this.struck = struck;
    round = new WatchedRound(hole, scene, clock);
  }

  /** With the ball on its tee, and no game around it. */
  static HolePlayApi standalone(Hole hole) {
    HolePlayApi api = new HolePlayApi(hole, hole.scene(), 1, stroke -> {});
    api.round.drawTee((int) (Math.random() * hole.tees().size()));
    return api;
  }

  /** The run counts each stroke as it is struck, so that leaving the page cannot undo it. */
  static HolePlayApi within(RunState run) {
    List<Stroke> played = run.round().played();
    HolePlayApi api =
        new HolePlayApi(run.hole(), run.scene(), run.effects().get(EffectsDials.GUIDE), run::play);
    api.round.resume(played);
    return api;
  }

  /** All that stays the same while the hole is played. */
  @JSExport
  public JSObject scenery() {
    return JsSceneEncoder.scenery(model());
  }

  /** Lets time pass, and tells what is seen to happen meanwhile. */
  @JSExport
  public JSObject advance(double seconds) {
    double before = clock.now();
    clock.advance(seconds);
    Optional<String> notice =
        round.endedSince(before).filter(ShotResult::timedOut).map(shot -> WatchedRound.TIMED_OUT);
    return JsValueConverter.of(
        new DataBuilder()
            .with("events", round.eventsSince(before), this::event)
            .with("notice", notice, text -> text));
  }

  @JSExport
  public String phase() {
    return DataBuilder.word(round.phase());
  }

  @JSExport
  public int strokes() {
    return round.strokes();
  }

  /** What moves, with or without the ghost line. */
  @JSExport
  public JSObject props(double lengthPerPixel, boolean ghostLine) {
    List<PosedMesh> props = new ArrayList<>(round.meshes(model(), lengthPerPixel));
    props.removeAll(JsSceneEncoder.staticProps(model()));
    if (ghostLine) {
      props.add(round.ghostLine(lengthPerPixel, guideShare));
    }
    return JsSceneEncoder.props(props);
  }

  @JSExport
  public JSObject ball() {
    return JsValueConverter.of(JsSceneEncoder.vector(round.ball()));
  }

  /** The ball's centre and radius, while it is in play. */
  @JSExport
  public JSObject ballInPlay() {
    double radius = scene().profile().get(PhysicsConstant.BALL_RADIUS);
    return round
        .ballInPlay()
        .map(
            ball ->
                JsValueConverter.of(
                    JsSceneEncoder.vector(ball.raised(radius)).with("radius", radius)))
        .orElse(null);
  }

  @JSExport
  public JSObject cup() {
    Point cup = scene().layout().cupNearest(round.lie());
    return JsValueConverter.of(JsSceneEncoder.vector(Vector3.of(cup, scene().heightAt(cup))));
  }

  @JSExport
  public JSObject aim() {
    Aim aim = round.aim();
    return JsValueConverter.of(
        new DataBuilder().with("angle", aim.angle()).with("power", aim.power()));
  }

  /** Aims as {@link AimInput#ofDrag} says. False if the drag is too short. */
  @JSExport
  public boolean drag(double pixels, double shorterSide, double bearing) {
    Optional<Aim> aim = AimInput.ofDrag(pixels, shorterSide, () -> bearing);
    aim.ifPresent(round::aim);
    return aim.isPresent();
  }

  /** Aims as {@link AimInput#nudged} says. */
  @JSExport
  public void nudge(String way, boolean fine, boolean held) {
    round.aim(
        AimInput.nudged(round.aim(), DataReader.of(way).oneOf(Direction.values()), fine, held));
  }

  /** Plays a stroke while the ball waits for one, and tells how it will go. */
  @JSExport
  public JSObject strike(double angle, double power) {
    round.aim(new Aim(angle, power));
    round.shoot();
    Round.Turn turn = round.watched().orElseThrow().turn();
    struck.accept(Stroke.of(turn.shot()));
    return JsValueConverter.of(report(turn.result()).with("showSeconds", round.timeline()));
  }

  /** What a shot would do, given as {@code puttsmith shot} takes it. It counts for nothing. */
  @JSExport
  public JSObject trial(double x, double y, double angle, double speed, double time, String state) {
    return JsValueConverter.of(
        report(scene().play(new Shot(new Point(x, y), angle, speed, time, state))));
  }

  private DataBuilder report(ShotResult result) {
    return new DataBuilder()
        .with("outcome", result.outcome())
        .with("lie", result.lie())
        .with("state", result.state())
        .with("penalty", result.penalty())
        .with("seconds", result.seconds())
        .with("events", result.events(), this::event);
  }

  private DataBuilder event(ShotEvent event) {
    return new DataBuilder()
        .with("t", event.t())
        .with("kind", event.kind())
        .with("at", event.at())
        .with("force", Math.min(1, event.speed() / scene().profile().speedAt(1)));
  }

  /** Built when it is first seen, because a shot can be played without. */
  private HoleModel model() {
    if (model == null) {
      model = HoleModel.of(hole, new CanvasTypeface());
    }
    return model;
  }

  private PhysicsScene scene() {
    return round.scene();
  }
}
