package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Round;
import dev.puttsmith.mesh.Guides;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.render.Frame;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.render.View;
import dev.puttsmith.workbench.session.Replays.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The state of the preview: which hole is shown, how it is being played, and from where it is seen. */
final class Preview {
  private static final double NOTICE_SECONDS = 2.5;

  /** Marks are never smaller than this in the picture, however small the ball is. */
  private static final double LEAST_MARK = 4.5;

  private final Clock clock = new Clock();
  private final Viewport viewport = new Viewport();
  private final Hands hands = new Hands(this);
  private Optional<Stage> stage = Optional.empty();
  private Optional<Play> play = Optional.empty();
  private Optional<Replayer> replayer = Optional.empty();
  private Optional<Guest> guest = Optional.empty();
  private Standing standing = Standing.GOOD;
  private String notice = "";
  private double noticeLeft;
  private double spun;

  /** Puts a stage on, for a guest or for the shown hole. */
  void show(Optional<Stage> next, Optional<Guest> newGuest) {
    guest = newGuest;
    Optional<Stage> before = stage.filter(old -> next.map(Stage::id).equals(Optional.of(old.id())));
    stage = next;
    next.ifPresent(shown -> viewport.lookAt(shown.model().course(), shown.model().tile()));
    if (before.isPresent() && before.get().scene().equals(next.get().scene())) {
      return;
    }
    Optional<Play> earlier = play;
    play = next.flatMap(shown -> shown.scene().map(scene -> new Play(shown.hole(), scene, clock)));
    replayer = Optional.empty();
    if (before.isEmpty()) {
      viewport.reset();
      clock.set(0);
      clock.pause(false);
      hands.rest();
      guest.ifPresent(any -> viewport.introduce());
    }
    if (referee().isPresent()) {
      play.ifPresent(game -> game.resume(referee().get().strokes()));
    } else if (before.isPresent() && earlier.isPresent() && play.isPresent()) {
      play.get().takeOver(earlier.get(), before.get().hasGroundOf(next.get().hole()));
    }
  }

  void know(Standing newStanding) {
    standing = newStanding;
  }

  Standing standing() {
    return standing;
  }

  Optional<Guest> guest() {
    return guest;
  }

  Optional<Referee> referee() {
    return guest.flatMap(Guest::referee);
  }

  /** The referee's card, once it has heard of every shot that has been seen. */
  Optional<Card> card() {
    referee().ifPresent(referee -> play.flatMap(Play::report).ifPresent(referee::played));
    return referee().flatMap(Referee::card);
  }

  /** For how many seconds the card's wheel has been on show. */
  double spun() {
    return spun;
  }

  Optional<Stage> stage() {
    return stage;
  }

  Optional<Play> play() {
    return play;
  }

  Clock clock() {
    return clock;
  }

  Viewport viewport() {
    return viewport;
  }

  Hands hands() {
    return hands;
  }

  void replay(Replay replay) {
    hands.rest();
    replayer = takeControl().map(game -> new Replayer(replay, game, clock));
    viewport.beginPlay();
    if (play.isEmpty()) {
      tell("This hole cannot be played");
    }
  }

  /** Plays the solution that the hole's text records. */
  void replaySolution() {
    play.ifPresent(
        game -> {
          Round round = Round.replay(game.scene(), stage.get().hole().solution());
          replay(new Replay("Solution", round.turns().stream().map(Round.Turn::shot).toList()));
        });
  }

  Optional<String> replaying() {
    return replayer.map(Replayer::title);
  }

  /** Ends a replay, and gives the play to the user. */
  Optional<Play> takeControl() {
    replayer = Optional.empty();
    play.ifPresent(Play::handOver);
    return play;
  }

  /** Shows a few words for a few seconds. */
  void tell(String words) {
    notice = words;
    noticeLeft = NOTICE_SECONDS;
  }

  Optional<String> notice() {
    return Optional.of(notice).filter(words -> noticeLeft > 0);
  }

  void advance(double realSeconds) {
    boolean wasRolling = rolling();
    noticeLeft -= realSeconds;
    double seen = play.map(Play::sinceStroke).orElse(0.0);
    clock.advance(realSeconds);
    if (wasRolling && !clock.paused()) {
      Play game = play.get();
      ShotResult shot = game.watched().get().turn().result();
      if (seen <= shot.seconds() && game.sinceStroke() > shot.seconds()) {
        mishapOf(shot).ifPresent(this::tell);
      }
      ballInPlay(game).map(Vector::onMap).ifPresent(viewport::follow);
    }
    listen(realSeconds);
    watchedSpot().ifPresent(ball -> viewport.advance(realSeconds, ball));
    replayer.ifPresent(Replayer::advance);
    replayer = replayer.filter(route -> !route.finished());
  }

  /** Whether something is under way that must go on to its end, used or not. */
  boolean busy() {
    return noticeLeft > 0
        || moving()
        || card().flatMap(Card::spin).isPresent() && spun < Roulette.SECONDS;
  }

  /** Whether a shot or a replay is running, or the camera is on its way. */
  boolean moving() {
    return !clock.paused() && (rolling() || replayer.isPresent())
        || watchedSpot().filter(viewport::nearing).isPresent();
  }

  /** The picture at the time on the clock. There must be a stage. */
  Frame frame(View view, List<Sticker> stickers) {
    double flagLift =
        play.flatMap(Play::watched)
            .map(shot -> shot.animation().flagLiftAt(play.get().sinceStroke()))
            .orElse(0.0);
    IntPredicate taken = pickup -> play.filter(game -> game.hasTaken(pickup)).isPresent();
    List<Prop> props = new ArrayList<>(stage.get().model().at(clock.now(), flagLift, taken));
    play.ifPresent(game -> addBall(game, props));
    return new Frame(stage.get().model(), props, view, clock.now(), stickers);
  }

  /** Whether the ghost line and the power bar are on show. */
  boolean showsAim() {
    return play.filter(game -> game.phase() == Play.Phase.AIMING).isPresent()
        && card().isEmpty()
        && (hands.aiming() || replayer.isPresent());
  }

  /** News waits until no card is in its way. */
  private void listen(double seconds) {
    Optional<Card> card = card();
    spun = card.flatMap(Card::spin).isPresent() ? spun + seconds : 0;
    referee()
        .filter(any -> card.isEmpty())
        .map(Referee::takeNews)
        .filter(news -> !news.isEmpty())
        .ifPresent(news -> tell(String.join("\n", news)));
  }

  private void addBall(Play game, List<Prop> props) {
    Scene scene = game.scene();

    double radius = scene.profile().get(Constant.BALL_RADIUS);
    double mark = Math.max(radius, LEAST_MARK * viewport.view().grain());
    props.addAll(
        game.watched()
            .map(shot -> shot.animation().at(game.sinceStroke()))
            .orElseGet(() -> stage.get().model().ball().lying(scene, game.lie(), Rotation.NONE)));
    if (radius < mark / 2) {
      ballInPlay(game).ifPresent(ball -> props.add(Guides.beacon(ball, mark)));
    }
    if (game.phase() == Play.Phase.AIMING) {
      props.add(Guides.ring(scene, game.lie(), mark, clock.now()));
    }
    if (showsAim()) {
      double share = referee().map(Referee::guide).orElse(1.0);
      props.add(Guides.ghost(game.forecast(), radius, mark, share));
    }
  }

  /** Where the ball's underside is, unless it is going down. */
  private static Optional<Vector> ballInPlay(Play game) {
    if (game.phase() == Play.Phase.AIMING) {
      return Optional.of(Vector.of(game.lie(), game.scene().heightAt(game.lie())));
    }
    return game.watched()
        .map(shot -> shot.turn().result())
        .filter(shot -> game.sinceStroke() <= shot.seconds())
        .map(shot -> Vector.of(shot.path().at(game.sinceStroke())));
  }

  /** What a chasing camera looks at. Under a card it keeps still. */
  private Optional<Point> watchedSpot() {
    return play.filter(any -> card().isEmpty()).flatMap(Preview::ballInPlay).map(Vector::onMap);
  }

  private boolean rolling() {
    return play.filter(game -> game.phase() == Play.Phase.ROLLING).isPresent();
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
