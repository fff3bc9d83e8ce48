package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.piece;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PieceConnectivityTest {
  private static final String LANE = "__.__ ".repeat(5);

  @Test
  void aPieceIsNotLaidAgainstAWindThatNoShotGetsThrough() {
    Piece gale = piece("Gale", PieceRole.GREEN, "_..._ ".repeat(5), fan(40));
    Piece breeze = piece("Breeze", PieceRole.GREEN, "_..._ ".repeat(5), fan(4));
    HoleGenerator generator =
        new HoleGenerator(
            TestPieces.recipe(1, 3, TestPieces.START, gale, breeze, TestPieces.FINISH));

    assertThat(
            IntStream.range(0, 8)
                .mapToObj(
                    seed ->
                        generator.arrange(seed, 1).at(new Cell(0, 1)).orElseThrow().piece().name()))
        .containsOnly("Breeze");
    assertThat(PieceCheck.faultsOf(gale)).as("It can be crossed with the wind").isEmpty();
  }

  @Test
  void aPadThatFillsTheLaneIsCrossedOnlyItsOwnWay() {
    Hole body =
        piece(
                "Pad",
                PieceRole.GREEN,
                LANE,
                DeviceKind.PAD.at(new Point(2, 2)).with(BouncePadDials.RADIUS, 0.9))
            .body();
    List<PieceOpening> top = PieceOpening.along(body.map(), Direction.UP);
    List<PieceOpening> bottom = PieceOpening.along(body.map(), Direction.DOWN);

    assertThat(new PieceConnectivity(body).leads(bottom.get(0), top)).isTrue();
    assertThat(new PieceConnectivity(body).leads(top.get(0), bottom)).isFalse();
  }

  @Test
  void aRampCountsOnlyIfTheBallCanJumpThatFar() {
    Piece leap =
        piece("Leap", PieceRole.FINISH, "___H___ ___.___ ___~___ ___~___ ___^___ ___.___ ___.___");
    Piece weak =
        leap.withBody(
            leap.body().withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.MAX_SPEED, 3)));

    assertThat(PieceCheck.faultsOf(leap)).isEmpty();
    assertThat(PieceCheck.faultsOf(weak))
        .extracting(PieceFault::kind)
        .containsExactly(PieceFault.Kind.UNCROSSABLE_PIECE);
  }

  private static Device fan(double strength) {
    return DeviceKind.FAN
        .at(new Point(2, 0))
        .with(DirectedGadgetDials.ANGLE, 180)
        .with(FanDials.WIDTH, 5)
        .with(FanDials.STRENGTH, strength);
  }
}
