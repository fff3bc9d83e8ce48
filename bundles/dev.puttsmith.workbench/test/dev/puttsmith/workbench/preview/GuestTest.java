package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The preview with a referee, who notes all that it is told. */
class GuestTest implements Guest, Referee {
  private static final Hole LONG =
      Sitting.holeOf(".H. " + "... ".repeat(40) + ".S.").withName("Long");

  private final Sitting sitting = new Sitting(Sitting.FIRST_PUTT);
  private final Preview preview = sitting.preview;
  private final List<Stroke> heard = new ArrayList<>();
  private final List<String> done = new ArrayList<>();
  private Optional<Card> card = Optional.empty();

  @Test
  void theRefereeHearsOfAShotOnceItHasStoppedAndNoneIsTakenBack() {
    host(LONG);
    sitting.hands.go();
    preview.advance(0.03);
    assertThat(heard).isEmpty();

    sitting.watch();
    assertThat(heard).containsExactly(Stroke.of(sitting.lastShot()));
    assertThat(
            Stream.of(
                PlayCommand.RETRY, PlayCommand.TAKE_BACK, PlayCommand.PLACE_BALL, PlayCommand.TUNE))
        .noneMatch(command -> command.appliesTo(preview));
  }

  @Test
  void aPreviewThatComesBackFindsTheBallWhereItWas() {
    heard.add(new Stroke(0, 5, 0));

    host(LONG);

    assertThat(sitting.play().strokes()).isEqualTo(1);
    assertThat(sitting.play().lie()).isEqualTo(Round.replay(LONG.scene(), heard).lie());
  }

  @Test
  void aCardTakesTheKeysFromTheBall() {
    host(LONG);
    card =
        Optional.of(
            Card.of("Loadout", "", List.of(button("Start"), button("Close")))
                .withChoices(
                    List.of(new Card.Choice("Rookie", "", way -> done.add("step " + way)))));

    Stream.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
        .forEach(way -> sitting.hands.steer(way, false));
    sitting.hands.go();

    assertThat(done).containsExactly("step -1", "Close");
    assertThat(sitting.play().strokes()).isZero();
  }

  @Test
  void badgesThatDoNotFitAreCounted() {
    host(LONG);

    assertThat(sitting.wordsOnScreen()).contains("♥ 7 / 20", "Badge 0").doesNotContain("Badge 19");
  }

  @Test
  void aLargeHoleIsSeenWholeAndThenFromCloseByAndKeepsUpWithTheBall() {
    host(LONG);
    double whole = preview.viewport().view().grain();
    preview.advance(1);
    assertThat(preview.viewport().moved()).isFalse();

    sitting.watch();
    assertThat(preview.viewport().view().grain()).isLessThan(whole / 2);
    Point tee = ballOnScreen();
    sitting.shoot(0, 1);
    assertThat(sitting.play().lie().y()).isLessThan(35);
    assertThat(ballOnScreen().distanceTo(tee)).isLessThan(2);
  }

  @Test
  void theCameraStaysWhereTheUserPutsIt() {
    host(LONG);
    preview.viewport().fit();

    sitting.shoot(0, 1);

    assertThat(preview.viewport().moved()).isFalse();
  }

  @Override
  public Bill bill() {
    return new Bill.Feature(Sitting.idOf(LONG), LONG, true);
  }

  @Override
  public Optional<Referee> referee() {
    return Optional.of(this);
  }

  @Override
  public List<Stroke> strokes() {
    return heard;
  }

  @Override
  public void played(Stroke stroke) {
    heard.add(stroke);
  }

  @Override
  public List<String> takeNews() {
    return List.of();
  }

  @Override
  public double guide() {
    return 1;
  }

  @Override
  public Optional<Status> status() {
    return Optional.of(
        new Status(7, 20, IntStream.range(0, 20).mapToObj(n -> button("Badge " + n)).toList()));
  }

  @Override
  public Optional<Card> card() {
    return card;
  }

  private Card.Button button(String label) {
    return new Card.Button(label, Card.Tone.PLAIN, () -> done.add(label));
  }

  private void host(Hole hole) {
    preview.show(Optional.of(Stage.build(Sitting.idOf(hole), hole, true)), Optional.of(this));
  }

  private Point ballOnScreen() {
    return preview.viewport().view().project(Vector.of(sitting.play().lie(), 0));
  }
}
