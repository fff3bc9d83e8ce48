package dev.puttsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotResult;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayableHoleTest {
  private static final Hole VAULT =
      Hole.of("Vault", TileMap.of("..H.. ..... ..... ..... ..... ~.S.."))
          .withPar(OptionalInt.of(2))
          .withTitle("Say \"é\"\n")
          .withDevices(
              List.of(
                  new Gate(new Point(4, 4), 1, 0.5, 2, 0, 0),
                  new Door("Bar", new Point(-0.5, 1), new Point(4.5, 1), false),
                  new Switch(
                      "Key", new Point(2, 3), List.of("Bar"), List.of(), List.of(), Dials.NONE)));

  private static final String JSON =
      JsonLineWriter.write(GameCodec.of(Game.of(new Course("C", "C", List.of(VAULT)))).members());

  private final PlayableHole hole = Puttsmith.open("\uFEFF" + JSON + "\r\n").hole("Vault");

  @Test
  void aShotIsThatOfTheCheckedSceneWithAPathFromTeeToRest() {
    ShotResult checked = VAULT.scene().play(new Shot(new Point(2, 5), 3, 3.5, 0));

    PlayedShot shot = hole.shot(ShotRequest.atSpeed(3, 3.5).withStep(0.5));

    assertThat(new Point(shot.x(), shot.y())).isEqualTo(checked.lie());
    assertThat(shot.path())
        .extracting(PlayedShot.Sample::t)
        .containsExactly(0.0, 0.5, 1.0, 1.5, checked.seconds());
    assertThat(shot.path().get(0)).isEqualTo(new PlayedShot.Sample(0, 2, 5, 0));
    assertThat(shot.changes())
        .extracting(PlayedShot.Change::part, PlayedShot.Change::shut)
        .containsExactly(tuple(0, false));
    assertThat(hole.info().title()).isEqualTo(VAULT.title());
  }

  @Test
  void partsFollowTheClockAndTheState() {
    assertThat(hole.parts(0, ""))
        .extracting(PartState::kind, PartState::shut)
        .containsExactly(tuple("door", true), tuple("gate", false));
    assertThat(hole.parts(Math.PI / 4, "1").get(1).x()).isCloseTo(4.5, within(1e-12));
    assertThat(hole.parts(0, "1").get(0).shut()).isFalse();
  }

  @Test
  void theGhostLineHasEvenDotsAlongTheShot() {
    assertThat(hole.ghost(ShotRequest.atSpeed(0, 3), 1).stream().mapToDouble(Point3::y).toArray())
        .containsExactly(new double[] {4, 3}, within(1e-9));
  }

  @Test
  void aRoundCountsPenaltiesCarriesItsStateAndEndsInTheCup() {
    PlayableRound round = hole.round(0);

    assertThat(round.play(ShotRequest.atSpeed(270, 4)).outcome()).isEqualTo("water");
    round.play(ShotRequest.atSpeed(0, 3.2));
    assertThat(round.score().state()).isEqualTo("1");
    round.play(ShotRequest.atSpeed(0, 3.6));

    assertThat(round.score()).isEqualTo(new RoundScore(4, 2, true, 2, 2, 0, 0, "1"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> round.play(ShotRequest.atPower(0, 1)))
        .withMessageContaining("already in the cup");
  }

  @Test
  void aRequestThatIsNoNumberOrOutOfRangeIsRefused() {
    ShotRequest fine = ShotRequest.atPower(0, 0.5);
    for (ShotRequest request :
        List.of(
            ShotRequest.atPower(Double.NaN, 0.5),
            ShotRequest.atPower(0, Double.NaN),
            ShotRequest.atSpeed(0, 1e9),
            fine.withTime(Double.POSITIVE_INFINITY),
            fine.withStep(0),
            fine.withState("7"),
            fine.withFrom(Double.NaN, 0),
            fine.withFrom(1e300, -1e300))) {
      assertThatIllegalArgumentException().as("%s", request).isThrownBy(() -> hole.shot(request));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"railBounce\":0.75|\"railBounce\":1e9|holes[0].physics.railBounce should lie between 0 and 1",
        "\"amplitude\":0.5|\"amplitude\":501|holes[0].placements[0].amplitude should lie between -500 and 500",
        "\"at\":[2,3]|\"at\":[2,3],\"dials\":{\"spin\":1}|holes[0].placements[2].dials.spin is not a number that this version knows",
        "\"minSpeed\":1|\"minSpeed\":13|holes[0].physics.minSpeed should be less than maxSpeed",
        "..H..|.....|Hole Vault cannot be laid out",
        "\"format\":1|\"format\":1,|Line 1, column 13: this is not JSON"
      })
  void damageIsNamedWithItsPlace(String whole, String damaged, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Puttsmith.open(JSON.replace(whole, damaged)).hole("Vault"))
        .withMessageStartingWith(message);
  }
}
