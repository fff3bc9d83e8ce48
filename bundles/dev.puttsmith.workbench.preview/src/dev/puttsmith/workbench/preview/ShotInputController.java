package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.AimInput;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.CameraView;
import dev.puttsmith.workbench.core.preview.HudCard;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Aims, shoots and places the ball for the pointer and the keys. Places are in the window. */
final class ShotInputController {

  private final PreviewState preview;
  private final HudCardCursor cursor = new HudCardCursor();
  private Optional<Point> dragStart = Optional.empty();
  private boolean aiming;
  private boolean placing;

  ShotInputController(PreviewState preview) {
    this.preview = preview;
  }

  boolean aiming() {
    return aiming && !placing;
  }

  /** Whether the next click, or the arrow keys, move the ball. */
  boolean placing() {
    return placing;
  }

  /** Drops whatever was begun. */
  void cancel() {
    dragStart = Optional.empty();
    aiming = false;
    placing = false;
  }

  void showAim() {
    aiming = true;
  }

  int placeOn(HudCard card) {
    return cursor.placeOn(card);
  }

  void startPlacing() {
    placing = preview.takeControl().isPresent();
  }

  void press(Point place) {
    if (placing) {
      placeAt(place);
    } else if (preview.card().isEmpty()) {
      dragStart = Optional.of(place);
    }
  }

  /** The ball goes the other way from the pull, as that looks from the ball. */
  void pull(Point place) {
    if (dragStart.isEmpty()) {
      return;
    }
    Point from = dragStart.get();
    CameraView view = preview.viewport().view();
    Point lie = preview.play().map(WatchedRound::lie).orElse(new Point(0, 0));
    Optional<Aim> aim =
        AimInput.ofDrag(
            from.distanceTo(place),
            Math.min(view.width(), view.height()),
            () -> view.bearing(lie, from.x() - place.x(), from.y() - place.y()));
    aiming = aim.isPresent();
    aim.ifPresent(chosen -> ready().ifPresent(play -> play.aim(chosen)));
  }

  void release(Point place) {
    if (dragStart.isPresent()) {
      pull(place);
      if (aiming) {
        shoot();
      }
      cancel();
    }
  }

  /** Starts a round from the spot that is seen at a place. */
  void placeAt(Point place) {
    cancel();
    Optional<Point> spot = preview.viewport().view().groundAt(place.x(), place.y());
    preview
        .takeControl()
        .ifPresent(
            play ->
                spot.flatMap(play.scene()::lieNear)
                    .ifPresentOrElse(
                        play::startAt, () -> preview.showNotice("A ball cannot lie there")));
  }

  /** An arrow key. It chooses on a card, moves the ball that is being placed, or else aims. */
  void steer(Direction way, boolean fine, boolean held) {
    Optional<HudCard> card = preview.card();
    if (card.isPresent()) {
      cursor.steer(card.get(), way);
    } else if (placing) {
      preview.takeControl().ifPresent(play -> carry(play, way, fine ? 0.1 : 0.5));
    } else {
      aiming = true;
      ready().ifPresent(play -> play.aim(AimInput.nudged(play.aim(), way, fine, held)));
    }
  }

  /** Space or Enter: whatever comes next. */
  void confirm() {
    Optional<HudCard> card = preview.card();
    if (card.isPresent()) {
      cursor.press(card.get());
      return;
    }
    aiming = true;
    if (placing) {
      placing = false;
      return;
    }
    preview
        .play()
        .ifPresent(
            play -> {
              Runnable next =
                  switch (play.phase()) {
                    case AIMING -> this::shoot;
                    case ROLLING -> play::skip;
                    case HOLED -> preview.scorekeeper().isEmpty() ? this::retry : this::cancel;
                  };
              next.run();
            });
  }

  void retry() {
    placing = false;
    preview.takeControl().ifPresent(play -> play.drawTee(ThreadLocalRandom.current().nextInt()));
  }

  void takeBack() {
    aiming = true;
    preview.takeControl().ifPresent(WatchedRound::takeBack);
  }

  /** Zooms on the ball, or on the middle of the window when there is none. */
  void zoom(double factor) {
    CameraView view = preview.viewport().view();
    Point place =
        preview
            .play()
            .map(play -> view.project(Vector3.of(play.lie(), 0)))
            .orElse(new Point(view.width() / 2.0, view.height() / 2.0));
    preview.viewport().zoom(factor, place);
  }

  /** Steps over water and walls, to the next place that way where the ball can lie. */
  private void carry(WatchedRound play, Direction way, double tiles) {
    Hole hole = preview.previewScene().get().hole();
    double step = tiles * hole.scale();
    Point from = play.lie();
    var ground = hole.bounds();
    IntStream.rangeClosed(1, (int) (Math.max(ground.width(), ground.height()) / tiles))
        .mapToObj(n -> new Point(from.x() + n * step * way.dx(), from.y() + n * step * way.dy()))
        .flatMap(place -> play.scene().lieNear(place).stream())
        .filter(lie -> (lie.x() - from.x()) * way.dx() + (lie.y() - from.y()) * way.dy() > step / 2)
        .findFirst()
        .ifPresent(play::startAt);
    preview.viewport().follow(play.lie());
  }

  private void shoot() {
    ready().ifPresent(WatchedRound::shoot);
    preview.viewport().beginPlay();
  }

  private Optional<WatchedRound> ready() {
    return preview.takeControl().filter(play -> play.phase() == WatchedRound.Phase.AIMING);
  }
}
