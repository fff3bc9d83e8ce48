package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.BEND;
import static dev.puttsmith.game.pieces.TestPieces.FINISH;
import static dev.puttsmith.game.pieces.TestPieces.LANE;
import static dev.puttsmith.game.pieces.TestPieces.START;
import static dev.puttsmith.game.pieces.TestPieces.piece;
import static dev.puttsmith.game.pieces.TestPieces.recipe;
import static dev.puttsmith.game.pieces.TestPieces.renamed;
import static dev.puttsmith.game.pieces.TestPieces.tagged;
import static dev.puttsmith.game.pieces.TestPieces.turning;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.StageDials;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HoleGeneratorTest {
  private static final Piece[] PLAIN = {turning(START), turning(LANE), BEND, turning(FINISH)};
  private static final Preset BUMPER =
      new Preset("Bumper", "Bumper", DeviceKind.BUMPER.at(new Point(0, 0)));

  @Property(tries = 150, seed = "5")
  void anyGridGetsAMatchedWayFromItsBottomRowToItsTop(
      @ForAll int seed,
      @ForAll @IntRange(min = 1, max = 9) int columns,
      @ForAll @IntRange(min = 1, max = 9) int rows) {
    Assume.that(columns * rows > 1);

    PieceArrangement arrangement = new HoleGenerator(recipe(columns, rows, PLAIN)).arrange(seed, 1);

    assertThat(arrangement.faults()).isEmpty();
    for (Cell slot : arrangement.filled()) {
      PieceRole role = arrangement.at(slot).orElseThrow().piece().role();
      if (role != PieceRole.GREEN) {
        assertThat(slot.row()).isEqualTo(role == PieceRole.START ? rows - 1 : 0);
      } else if (rows > 2) {
        assertThat(slot.row()).isBetween(1, rows - 2);
      }
    }
  }

  @Test
  void seedsTakeAllNineRoutesAndRepeatThemselves() {
    HoleGenerator generator = new HoleGenerator(recipe(3, 3, PLAIN));

    assertThat(
            IntStream.range(0, 100)
                .mapToObj(seed -> generator.arrange(seed, 1).filled())
                .distinct())
        .hasSize(9);
    assertThat(generator.generate(7, 2))
        .isEqualTo(new HoleGenerator(recipe(3, 3, PLAIN)).generate(7, 2));
  }

  @Test
  void stagesChooseByTagAndWeight() {
    Piece[] pieces = {
      tagged(START, 1, "easy", "hard"),
      tagged(FINISH, 1, "easy", "hard"),
      tagged(renamed(LANE, "Common"), 9, "easy"),
      tagged(renamed(LANE, "Rare"), 1, "easy"),
      tagged(renamed(LANE, "Never"), 0, "easy"),
      tagged(renamed(LANE, "Hard"), 1, "hard")
    };
    List<Stage> stages =
        List.of(
            new Stage(1, 1, List.of("easy"), Dials.NONE),
            new Stage(2, 2, List.of("hard"), Dials.NONE));
    HoleGenerator generator = new HoleGenerator(recipe(1, 3, stages, List.of(), false, pieces));

    assertThat(middles(generator, 1)).containsOnly("Common", "Rare");
    assertThat(Collections.frequency(middles(generator, 1), "Rare")).isBetween(10, 30);
    assertThat(middles(generator, 2)).containsOnly("Hard");
    assertThat(middles(generator, 3)).containsOnly("Common", "Rare", "Hard");
  }

  @Test
  void aOneWayPieceIsNeverLaidBackwards() {
    Piece jump = turning(piece("Jump", PieceRole.GREEN, "_..._ _..._ _~~~_ _^^^_ _..._"));

    assertThat(middles(new HoleGenerator(recipe(1, 3, START, jump, FINISH)), 1))
        .containsOnly("Jump");
  }

  @Test
  void aFailureNamesTheSideWithoutAPartner() {
    Piece narrowing = piece("Narrowing", PieceRole.GREEN, "__.__ _..._ _..._ _..._ _..._");
    HoleGenerator generator = new HoleGenerator(recipe(3, 3, START, narrowing, FINISH));

    assertThatExceptionOfType(NoHoleException.class)
        .isThrownBy(() -> generator.generate(1, 4))
        .withMessage(
            "Hole 4 cannot be made: the top side of Narrowing lacks a partner; add a finish piece"
                + " of 5 by 5 tiles whose bottom side is open at just column 2")
        .satisfies(
            failure -> assertThat(failure.deadEnd().orElseThrow().side()).isEqualTo(Direction.UP));
  }

  @Test
  void aLargeGridWithNoFinishFailsWithoutTryingEveryRoute() {
    HoleGenerator generator = new HoleGenerator(recipe(9, 9, START, turning(LANE), BEND));

    assertThatThrownBy(() -> generator.arrange(1, 1)).hasMessageContaining("add a finish piece");
  }

  @Test
  void aFailureSaysWhenThereIsNoStartOrNoRoom() {
    assertThatThrownBy(() -> new HoleGenerator(recipe(3, 3, LANE, FINISH)).arrange(1, 1))
        .hasMessageContaining("no start piece of 5 by 5 tiles");
    assertThatThrownBy(() -> new HoleGenerator(recipe(1, 1, PLAIN)).arrange(1, 1))
        .hasMessageContaining("room for a start and a finish");
  }

  @Test
  void blockingDevicesAppearOnlyWhenAskedForButBanksStay() {
    Device mill = DeviceKind.WINDMILL.at(new Point(2, 2));
    Device bank = new Bank(new Point(0.5, 1), new Point(1, 0));
    Piece[] pieces = {START, LANE.withBody(LANE.body().withDevices(List.of(mill, bank))), FINISH};

    assertThat(new HoleGenerator(recipe(1, 3, pieces)).generate(1, 1).hole().devices())
        .extracting(Device::label)
        .containsExactly("Bank");
    assertThat(
            new HoleGenerator(recipe(1, 3, List.of(), List.of(), true, pieces))
                .generate(1, 1)
                .hole()
                .devices())
        .extracting(Device::label)
        .containsExactly("Windmill", "Bank");
  }

  @Property(tries = 30, seed = "5")
  void aCrowdOfDevicesKeepsOffClearingsAndLeavesAWay(@ForAll int seed) {
    Piece lane = PieceTemplates.starter("Lane", PieceRole.GREEN, 16);
    ClearArea all = new ClearArea(new Cell(0, 0), new Cell(15, 15));
    Piece[] pieces = {
      PieceTemplates.starter("Start", PieceRole.START, 16),
      new Piece(lane.body(), PieceRole.GREEN, List.of(), 1, false, false, List.of(all)),
      PieceTemplates.starter("Finish", PieceRole.FINISH, 16)
    };
    Stage crowded = new Stage(1, 1, List.of(), Dials.NONE.with(StageDials.DEVICES, 100));
    HoleGenerator generator =
        new HoleGenerator(recipe(1, 3, List.of(crowded), List.of(BUMPER), false, pieces));

    GeneratedHole generated = generator.completeWithoutPar(generator.arrange(seed, 1), seed, 1);

    assertThat(generated.scattered())
        .hasSizeGreaterThan(10)
        .noneMatch(device -> device.at().y() > 15.2 && device.at().y() < 31.8);
    assertThat(PathFinder.joinsTeeToCup(generated.hole())).isTrue();
  }

  @Test
  void parGrowsWithTheWayAndWithFriction() {
    Hole near = new HoleGenerator(recipe(1, 2, PLAIN)).generate(1, 1).hole();
    Hole far = new HoleGenerator(recipe(1, 9, PLAIN)).generate(1, 1).hole();
    Hole sticky = far.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.FRICTION, 15));

    assertThat(near.par()).hasValue(2);
    assertThat(far.par().orElseThrow()).isBetween(3, 4);
    assertThat(ParEstimator.of(sticky)).isBetween(9, 13);
  }

  @Test
  void onlySeedsBeyondAnIntAreFolded() {
    assertThat(LongStream.of(0, 7, -7, Integer.MIN_VALUE, Integer.MAX_VALUE))
        .allMatch(seed -> HoleGenerator.foldSeed(seed) == seed);
    assertThat(
            LongStream.of(7, 7 + (1L << 32), 7 - (1L << 32), Long.MAX_VALUE, Long.MIN_VALUE)
                .map(HoleGenerator::foldSeed))
        .doesNotHaveDuplicates();
  }

  private static List<String> middles(HoleGenerator generator, int number) {
    return IntStream.range(0, 200)
        .mapToObj(seed -> generator.arrange(seed, number).at(new Cell(0, 1)).orElseThrow().label())
        .toList();
  }
}
