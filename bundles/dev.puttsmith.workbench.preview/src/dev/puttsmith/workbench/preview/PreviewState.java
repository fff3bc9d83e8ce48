package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Round;
import dev.puttsmith.mesh.AimGuideMeshes;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.render.CameraView;
import dev.puttsmith.render.RenderFrame;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.RunScorekeeper;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The state of the preview: which hole is shown, how it is being played, and from where it is seen.
 */
final class PreviewState {
  private static final double NOTICE_SECONDS = 2.5;

  /** Marks are never smaller than this in the picture, however small the ball is. */
  private static final double LEAST_MARK = 4.5;

  private final PreviewClock clock = new PreviewClock();
  private final PreviewCameraController viewport = new PreviewCameraController();
  private final ShotInputController shotInput = new ShotInputController(this);
  private Optional<PreviewScene> previewScene = Optional.empty();
  private Optional<WatchedRound> play = Optional.empty();
  private Optional<RouteReplayer> replayer = Optional.empty();
  private Optional<TransientPreview> transientPreview = Optional.empty();
  private PreviewHoleStatus holeStatus = PreviewHoleStatus.GOOD;
  private String notice = "";
  private double noticeLeft;
  private double spinSeconds;

  /** Puts a stage on, for a guest or for the shown hole. */
  void show(Optional<PreviewScene> next, Optional<TransientPreview> newGuest) {
    transientPreview = newGuest;
    Optional<PreviewScene> before =
        previewScene.filter(old -> next.map(PreviewScene::id).equals(Optional.of(old.id())));
    previewScene = next;
    next.ifPresent(shown -> viewport.lookAt(shown.model().course(), shown.model().tile()));
    if (before.isPresent() && before.get().scene().equals(next.get().scene())) {
      return;
    }
    Optional<WatchedRound> earlier = play;
    play =
        next.flatMap(
            shown -> shown.scene().map(scene -> new WatchedRound(shown.hole(), scene, clock)));
    replayer = Optional.empty();
    if (before.isEmpty()) {
      viewport.reset();
      clock.set(0);
      clock.pause(false);
      shotInput.cancel();
      transientPreview.ifPresent(any -> viewport.beginIntroFlight());
    }
    if (referee().isPresent()) {
      play.ifPresent(game -> game.resume(referee().get().strokes()));
    } else if (before.isPresent() && earlier.isPresent() && play.isPresent()) {
      play.get().takeOver(earlier.get(), before.get().hasGroundOf(next.get().hole()));
    }
  }

  void setHoleStatus(PreviewHoleStatus newStanding) {
    holeStatus = newStanding;
  }

  PreviewHoleStatus holeStatus() {
    return holeStatus;
  }

  Optional<TransientPreview> transientPreview() {
    return transientPreview;
  }

  Optional<RunScorekeeper> referee() {
    return transientPreview.flatMap(TransientPreview::referee);
  }

  /** The referee's card, once it has heard of every shot that has been seen. */
  Optional<HudCard> card() {
    referee()
        .ifPresent(
            scorekeeper ->
                play.flatMap(WatchedRound::takeFinishedStroke).ifPresent(scorekeeper::played));
    return referee().flatMap(RunScorekeeper::card);
  }

  /** For how many seconds the card's wheel has been on show. */
  double spinSeconds() {
    return spinSeconds;
  }

  Optional<PreviewScene> previewScene() {
    return previewScene;
  }

  Optional<WatchedRound> play() {
    return play;
  }

  PreviewClock clock() {
    return clock;
  }

  PreviewCameraController viewport() {
    return viewport;
  }

  ShotInputController shotInput() {
    return shotInput;
  }

  void replay(Replay replay) {
    shotInput.cancel();
    replayer = takeControl().map(game -> new RouteReplayer(replay, game, clock));
    viewport.beginPlay();
    if (play.isEmpty()) {
      showNotice("This hole cannot be played");
    }
  }

  /** Plays the solution that the hole's text records. */
  void replaySolution() {
    play.ifPresent(
        game -> {
          Round round = Round.replay(game.scene(), previewScene.get().hole().solution());
          replay(new Replay("Solution", round.turns().stream().map(Round.Turn::shot).toList()));
        });
  }

  Optional<String> replaying() {
    return replayer.map(RouteReplayer::title);
  }

  /** Ends a replay, and gives the play to the user. */
  Optional<WatchedRound> takeControl() {
    replayer = Optional.empty();
    play.ifPresent(WatchedRound::handOver);
    return play;
  }

  /** Shows a few words for a few seconds. */
  void showNotice(String words) {
    notice = words;
    noticeLeft = NOTICE_SECONDS;
  }

  Optional<String> notice() {
    return Optional.of(notice).filter(words -> noticeLeft > 0);
  }

  void advance(double realSeconds) {
    boolean wasRolling = rolling();
    noticeLeft -= realSeconds;
    double seen = play.map(WatchedRound::sinceStroke).orElse(0.0);
    clock.advance(realSeconds);
    if (wasRolling && !clock.paused()) {
      WatchedRound game = play.get();
      ShotResult shot = game.watched().get().turn().result();
      if (seen <= shot.seconds() && game.sinceStroke() > shot.seconds()) {
        mishapOf(shot).ifPresent(this::showNotice);
      }
      ballInPlay(game).map(Vector3::onMap).ifPresent(viewport::follow);
    }
    listen(realSeconds);
    watchedSpot().ifPresent(ball -> viewport.advance(realSeconds, ball));
    replayer.ifPresent(RouteReplayer::advance);
    replayer = replayer.filter(route -> !route.finished());
  }

  /** Whether something is under way that must go on to its end, used or not. */
  boolean busy() {
    return noticeLeft > 0
        || moving()
        || card().flatMap(HudCard::spin).isPresent() && spinSeconds < HudSpinWheel.SECONDS;
  }

  /** Whether a shot or a replay is running, or the camera is on its way. */
  boolean moving() {
    return !clock.paused() && (rolling() || replayer.isPresent())
        || watchedSpot().filter(viewport::nearing).isPresent();
  }

  /** The picture at the time on the clock. There must be a stage. */
  RenderFrame frame(CameraView view, List<ScreenOverlay> stickers) {
    double flagLift =
        play.flatMap(WatchedRound::watched)
            .map(shot -> shot.animation().flagLiftAt(play.get().sinceStroke()))
            .orElse(0.0);
    IntPredicate taken = pickup -> play.filter(game -> game.hasTaken(pickup)).isPresent();
    List<PosedMesh> props =
        new ArrayList<>(previewScene.get().model().at(clock.now(), flagLift, taken));
    play.ifPresent(game -> addBall(game, props));
    return new RenderFrame(previewScene.get().model(), props, view, clock.now(), stickers);
  }

  /** Whether the ghost line and the power bar are on show. */
  boolean showsAim() {
    return play.filter(game -> game.phase() == WatchedRound.Phase.AIMING).isPresent()
        && card().isEmpty()
        && (shotInput.aiming() || replayer.isPresent());
  }

  /** News waits until no card is in its way. */
  private void listen(double seconds) {
    Optional<HudCard> card = card();
    spinSeconds = card.flatMap(HudCard::spin).isPresent() ? spinSeconds + seconds : 0;
    referee()
        .filter(any -> card.isEmpty())
        .map(RunScorekeeper::takeMessages)
        .filter(news -> !news.isEmpty())
        .ifPresent(news -> showNotice(String.join("\n", news)));
  }

  private void addBall(WatchedRound game, List<PosedMesh> props) {
    PhysicsScene scene = game.scene();

    double radius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    double mark = Math.max(radius, LEAST_MARK * viewport.view().lengthPerUnit());
    props.addAll(
        game.watched()
            .map(shot -> shot.animation().at(game.sinceStroke()))
            .orElseGet(
                () -> previewScene.get().model().ball().lying(scene, game.lie(), Rotation.NONE)));
    if (radius < mark / 2) {
      ballInPlay(game).ifPresent(ball -> props.add(AimGuideMeshes.beacon(ball, mark)));
    }
    if (game.phase() == WatchedRound.Phase.AIMING) {
      props.add(AimGuideMeshes.ring(scene, game.lie(), mark, clock.now()));
    }
    if (showsAim()) {
      double share = referee().map(RunScorekeeper::guideShare).orElse(1.0);
      props.add(AimGuideMeshes.ghost(game.forecast(), radius, mark, share));
    }
  }

  /** Where the ball's underside is, unless it is going down. */
  private static Optional<Vector3> ballInPlay(WatchedRound game) {
    if (game.phase() == WatchedRound.Phase.AIMING) {
      return Optional.of(Vector3.of(game.lie(), game.scene().heightAt(game.lie())));
    }
    return game.watched()
        .map(shot -> shot.turn().result())
        .filter(shot -> game.sinceStroke() <= shot.seconds())
        .map(shot -> Vector3.of(shot.path().at(game.sinceStroke())));
  }

  /** What a chasing camera looks at. Under a card it keeps still. */
  private Optional<Point> watchedSpot() {
    return play.filter(any -> card().isEmpty())
        .flatMap(PreviewState::ballInPlay)
        .map(Vector3::onMap);
  }

  private boolean rolling() {
    return play.filter(game -> game.phase() == WatchedRound.Phase.ROLLING).isPresent();
  }

  private static Optional<String> mishapOf(ShotResult shot) {
    return switch (shot.outcome()) {
      case WATER -> Optional.of("Splash! One penalty stroke");
      case OUT -> Optional.of("Out of bounds! One penalty stroke");
      case REST, HOLED ->
          Optional.of("The time limit stopped the ball").filter(words -> shot.timedOut());
    };
  }
}
