package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.session.Landmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LandscapingTest {
  private static final String TEXT =
      """
      hole Lawn {
        lane {
          straight length 2 drop 0.1 // off the tee
          arc radius 2 turn 45
          green
        }
        tree at (2, 0), (3, 0)
      }
      """;

  private static final Landmark STRAIGHT = Landmark.ofSection(0, 0);
  private static final Landmark ARC = Landmark.ofSection(0, 1);

  @TempDir private Path folder;
  private HoleSource source;
  private Landscaping land;

  @BeforeEach
  void readTheHole() throws IOException {
    Path file = Files.writeString(folder.resolve("lawn.golf"), TEXT);
    source = Project.at(folder).snapshot(file).holes().get(0);
    land = new Landscaping(source.hole());
  }

  private static Pointer at(double x, double y) {
    return new Pointer(new Point(x, y), false, true, true);
  }

  private String textOf(Draft draft) {
    return draft.editOf(source, draft.label()).map(edit -> edit.appliedTo(TEXT)).orElse(TEXT);
  }

  private String pulled(Landmark landmark, String label, double x, double y) {
    Peg<Hole> peg =
        land.pegs(landmark).stream()
            .filter(each -> each.label().equals(label))
            .findFirst()
            .orElseThrow();
    return textOf(land.pulling(landmark, peg, at(peg.at().x(), peg.at().y())).to(at(x, y)));
  }

  @Test
  void aLengthChangesOneNumber() {
    assertThat(pulled(STRAIGHT, "Change length", 0.3, -2.52))
        .isEqualTo(TEXT.replace("length 2", "length 2.5"));
  }

  @ParameterizedTest
  @CsvSource({
    "3, -5, radius 3 turn 90",
    "-1, -3, radius 1 turn -90",
    "1, -1, radius 1 turn 270",
    "0.1, -2.1, radius 0.65 turn 90"
  })
  void theEndOfABendFollowsThePointerAsFarAsTheWidthAllows(double x, double y, String bend) {
    assertThat(pulled(ARC, "Change bend", x, y)).isEqualTo(TEXT.replace("radius 2 turn 45", bend));
  }

  @Test
  void aStraightIsBentIntoAnArcThatKeepsItsDrop() {
    assertThat(pulled(STRAIGHT, "Change bend", 0.27, -1))
        .contains("arc radius 1.9 turn 60 drop 0.1")
        .doesNotContain("straight");
  }

  @Test
  void aWidthIsWrittenOnlyWhereItChanges() {
    assertThat(pulled(STRAIGHT, "Change width", 0.4, -2)).contains("drop 0.1 width 0.8 // off");
    assertThat(pulled(STRAIGHT, "Change width", 0.605, -2)).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @EnumSource(Section.Kind.class)
  void everyPegOfEveryKindStaysWithinItsDials(Section.Kind kind) {
    Landscaping longer = new Landscaping(land.adding(kind, Choice.of(STRAIGHT)).hole());

    for (Peg<Hole> peg : longer.pegs(ARC)) {
      for (Pointer far : List.of(at(900, -900), at(-900, 900), at(0, -2), at(0, -900))) {
        Section pulled =
            peg.pull().apply(far.place(), far).thing().land().lanes().get(0).sections().get(1);
        assertThat(pulled.kind().dials())
            .as(peg.label())
            .allMatch(dial -> dial.allows(pulled.get(dial)));
      }
    }
  }

  @Test
  void aSectionIsAddedAfterTheChosenOneButBeforeTheCup() {
    assertThat(textOf(land.adding(Section.Kind.LOOP, Choice.of(STRAIGHT))))
        .isEqualTo(TEXT.replace("    arc", "    loop\n    arc"));
    assertThat(textOf(land.adding(Section.Kind.LOOP, Choice.of(Landmark.ofSection(0, 2)))))
        .isEqualTo(TEXT.replace("    green", "    loop\n    green"));
  }

  @Test
  void aSectionIsDeletedOrMirroredButTheLastLaneStays() {
    Arranging arc = new Arranging(source.hole(), Choice.of(ARC));

    assertThat(textOf(arc.delete("Delete").orElseThrow()))
        .isEqualTo(TEXT.replace("    arc radius 2 turn 45\n", ""));
    assertThat(textOf(arc.turn(Turn.LEFT_TO_RIGHT).orElseThrow())).contains("turn -45");
    assertThat(new Arranging(source.hole(), Choice.of(Landmark.ofLane(0))).delete("Delete"))
        .isEmpty();
  }

  @Test
  void devicesGoWithTheSectionsThatTheyStandOn() {
    Section straight = Section.of(Section.Kind.STRAIGHT).with(Section.LENGTH, 2);
    Device first = DeviceKind.FAN.at(new Point(0.2, -1));
    Device second = DeviceKind.FAN.at(new Point(0.2, -3));
    Device beside = DeviceKind.FAN.at(new Point(5, -3));
    Hole hole = land.with(ARC, straight).withDevices(List.of(first, second, beside));

    Hole bent =
        new Landscaping(hole)
            .with(
                STRAIGHT,
                Section.of(Section.Kind.ARC).with(Section.RADIUS, 2).with(Section.TURN, 90));
    Hole longer = new Landscaping(hole).adding(Section.Kind.STRAIGHT, Choice.of(STRAIGHT)).hole();
    Hole shorter = new Arranging(hole, Choice.of(STRAIGHT)).delete("Delete").orElseThrow().hole();

    assertThat(bent.devices())
        .endsWith(DeviceKind.FAN.at(new Point(3, -1.8)).with(Gadget.ANGLE, 90), beside);
    assertThat(longer.devices()).containsExactly(first, second.movedTo(new Point(0.2, -4)), beside);
    assertThat(shorter.devices()).containsExactly(first, first, beside);
  }

  @Test
  void aNewLaneJoinsTheChosenSectionAtItsLevel() {
    assertThat(textOf(land.branching(Choice.of(STRAIGHT)).orElseThrow()))
        .contains("lane at (0, -1) angle 45 level -0.05");
  }

  @Test
  void oneTreeOfSeveralIsMoved() {
    assertThat(textOf(land.taking(Landmark.ofFeature(0), at(3.1, 0)).to(at(3.1, -1))))
        .contains("tree at (2, 0), (3, -1)");
  }

  @Test
  void aWindmillIsMadeToFitTheLane() {
    Draft draft =
        Drawn.drag(
            Kit.FIRST.with(Stamp.of(DeviceKind.WINDMILL)),
            source.hole(),
            Choice.NOTHING,
            at(0.01, -1.34));

    Gadget windmill = (Gadget) draft.hole().devices().get(0);
    assertThat(windmill.at()).isEqualTo(new Point(0, -1.35));
    assertThat(windmill.footprintOn(draft.hole()).bounds().width()).isCloseTo(1.2, within(0.01));
  }

  @Test
  void aSlopeRisesTheWayItIsDrawnFromTheGroundAtItsFoot() {
    Kit tool = Kit.FIRST.with(Instrument.SLOPE);
    Hole first =
        Drawn.drag(tool, Drawn.hole(".. .. .. .."), Choice.NOTHING, Drawn.at(1, 3), Drawn.at(0, 2))
            .hole();

    Hole second = Drawn.drag(tool, first, Choice.NOTHING, Drawn.at(0, 1), Drawn.at(1, 0)).hole();

    assertThat(second.land().planeAt(new Cell(0, 0)).heightAt(new Point(0, -0.5)))
        .isCloseTo(0.2, within(1e-9));
  }

  @Test
  void landStaysWithItsCellsWhenTheMapIsCutOrTurned() {
    Slope slope = new Slope(new Cell(0, 0), new Cell(1, 0), Dials.NONE.with(Slope.LEVEL, 1));
    Hole hole = new Landscaping(Drawn.hole("... ...")).with(0, slope);

    Hole turned =
        new Arranging(hole, Choice.of(Area.of(hole.map())))
            .turn(Turn.CLOCKWISE)
            .orElseThrow()
            .hole();

    assertThat(Slopes.areaOf(Resizing.to(hole, new Area(1, -2, 2, 4)).land().slopes().get(0)))
        .isEqualTo(new Area(0, 2, 1, 1));
    assertThat(Slopes.areaOf(turned.land().slopes().get(0))).isEqualTo(new Area(1, 0, 1, 2));
  }
}
