package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Round;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PlayClock;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.mesh.WatchedRound;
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

/**
 * The state of the preview: which hole is shown, how it is being played, and from where it is seen.
 */
final class PreviewState {
  private static final double NOTICE_SECONDS = 2.5;

  private final PlayClock clock = new PlayClock();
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

  /** Shows a scene, of a transient preview or else of the selected hole. */
  void show(Optional<PreviewScene> next, Optional<TransientPreview> newTransientPreview) {
    transientPreview = newTransientPreview;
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
    if (scorekeeper().isPresent()) {
      play.ifPresent(game -> game.resume(scorekeeper().get().strokes()));
    } else if (before.isPresent() && earlier.isPresent() && play.isPresent()) {
      play.get().takeOver(earlier.get(), before.get().hasGroundOf(next.get().hole()));
    }
  }

  void setHoleStatus(PreviewHoleStatus status) {
    holeStatus = status;
  }

  PreviewHoleStatus holeStatus() {
    return holeStatus;
  }

  Optional<TransientPreview> transientPreview() {
    return transientPreview;
  }

  Optional<RunScorekeeper> scorekeeper() {
    return transientPreview.flatMap(TransientPreview::scorekeeper);
  }

  /** The scorekeeper's card, once it has heard of every shot that has been seen. */
  Optional<HudCard> card() {
    scorekeeper()
        .ifPresent(
            scorekeeper ->
                play.flatMap(WatchedRound::takeFinishedStroke).ifPresent(scorekeeper::played));
    return scorekeeper().flatMap(RunScorekeeper::card);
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

  PlayClock clock() {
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
    play.ifPresent(WatchedRound::clearLinedUpShot);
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
    boolean wasRolling = rolling() && !clock.paused();
    noticeLeft -= realSeconds;
    double before = clock.now();
    clock.advance(realSeconds);
    if (wasRolling) {
      play.get().endedSince(before).flatMap(PreviewState::mishapOf).ifPresent(this::showNotice);
      play.get().ballInPlay().map(Vector3::onMap).ifPresent(viewport::follow);
    }
    showScorekeeperMessages(realSeconds);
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

  /** The picture at the time on the clock. There must be a scene. */
  RenderFrame frame(CameraView view, List<ScreenOverlay> overlays) {
    HoleModel model = previewScene.get().model();
    double lengthPerPixel = viewport.view().lengthPerUnit();
    List<PosedMesh> meshes =
        new ArrayList<>(
            play.map(round -> round.meshes(model, lengthPerPixel))
                .orElseGet(() -> model.at(clock.now(), 0)));
    if (showsAim()) {
      double share = scorekeeper().map(RunScorekeeper::guideShare).orElse(1.0);
      meshes.add(play.get().ghostLine(lengthPerPixel, share));
    }
    return new RenderFrame(model, meshes, view, clock.now(), overlays);
  }

  /** Whether the ghost line and the power bar are on show. */
  boolean showsAim() {
    return play.filter(game -> game.phase() == WatchedRound.Phase.AIMING).isPresent()
        && card().isEmpty()
        && (shotInput.aiming() || replayer.isPresent());
  }

  /** They wait until no card is in their way. */
  private void showScorekeeperMessages(double seconds) {
    Optional<HudCard> card = card();
    spinSeconds = card.flatMap(HudCard::spin).isPresent() ? spinSeconds + seconds : 0;
    scorekeeper()
        .filter(any -> card.isEmpty())
        .map(RunScorekeeper::takeMessages)
        .filter(messages -> !messages.isEmpty())
        .ifPresent(messages -> showNotice(String.join("\n", messages)));
  }

  /** What a following camera looks at. Under a card it keeps still. */
  private Optional<Point> watchedSpot() {
    return play.filter(any -> card().isEmpty())
        .flatMap(WatchedRound::ballInPlay)
        .map(Vector3::onMap);
  }

  private boolean rolling() {
    return play.filter(game -> game.phase() == WatchedRound.Phase.ROLLING).isPresent();
  }

  private static Optional<String> mishapOf(ShotResult shot) {
    return switch (shot.outcome()) {
      case WATER -> Optional.of("Splash! One penalty stroke");
      case OUT -> Optional.of("Out of bounds! One penalty stroke");
      case REST, HOLED -> Optional.of(WatchedRound.TIMED_OUT).filter(words -> shot.timedOut());
    };
  }
}
