package dev.puttsmith.workbench.plan.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.grips.LandGrips;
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

class LandOperationsTest {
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

  private static final LandElement STRAIGHT = LandElement.ofSection(0, 0);
  private static final LandElement ARC = LandElement.ofSection(0, 1);

  @TempDir private Path folder;
  private HoleSource source;
  private LandOperations land;

  @BeforeEach
  void readTheHole() throws IOException {
    Path file = Files.writeString(folder.resolve("lawn.golf"), TEXT);
    source = Project.at(folder).snapshot(file).holes().get(0);
    land = new LandOperations(source.hole());
  }

  private static PlanPointer at(double x, double y) {
    return new PlanPointer(new Point(x, y), false, true, true);
  }

  private String textOf(EditDraft draft) {
    return draft.editOf(source, draft.label()).map(edit -> edit.appliedTo(TEXT)).orElse(TEXT);
  }

  private String pulled(LandElement landmark, String label, double x, double y) {
    Grip<Hole> grip =
        LandGrips.of(landmark, land.hole()).stream()
            .filter(each -> each.label().equals(label))
            .findFirst()
            .orElseThrow();
    return textOf(EditDraft.of(label, PlanTestSupport.pull(grip, at(x, y))));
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
  @EnumSource(SectionKind.class)
  void everyGripOfEveryKindStaysWithinItsDials(SectionKind kind) {
    LandOperations longer =
        new LandOperations(land.adding(kind, PlanSelection.of(STRAIGHT)).hole());

    for (Grip<Hole> grip : LandGrips.of(ARC, longer.hole())) {
      for (PlanPointer far : List.of(at(900, -900), at(-900, 900), at(0, -2), at(0, -900))) {
        Section pulled =
            grip.pull().apply(far.place(), far).thing().land().lanes().get(0).sections().get(1);
        assertThat(pulled.kind().dials())
            .as(grip.label())
            .allMatch(dial -> dial.allows(pulled.get(dial)));
      }
    }
  }

  @Test
  void aSectionIsAddedAfterTheChosenOneButBeforeTheCup() {
    assertThat(textOf(land.adding(SectionKind.LOOP, PlanSelection.of(STRAIGHT))))
        .isEqualTo(TEXT.replace("    arc", "    loop\n    arc"));
    assertThat(textOf(land.adding(SectionKind.LOOP, PlanSelection.of(LandElement.ofSection(0, 2)))))
        .isEqualTo(TEXT.replace("    green", "    loop\n    green"));
  }

  @Test
  void aSectionIsDeletedOrMirroredButTheLastLaneStays() {
    SelectionOperations arc = new SelectionOperations(source.hole(), PlanSelection.of(ARC));

    assertThat(textOf(arc.delete("Delete").orElseThrow()))
        .isEqualTo(TEXT.replace("    arc radius 2 turn 45\n", ""));
    assertThat(textOf(arc.turn(MapTransform.LEFT_TO_RIGHT).orElseThrow())).contains("turn -45");
    assertThat(
            new SelectionOperations(source.hole(), PlanSelection.of(LandElement.ofLane(0)))
                .delete("Delete"))
        .isEmpty();
  }

  @Test
  void devicesGoWithTheSectionsThatTheyStandOn() {
    Section straight = Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, 2);
    Device first = DeviceKind.FAN.at(new Point(0.2, -1));
    Device second = DeviceKind.FAN.at(new Point(0.2, -3));
    Device beside = DeviceKind.FAN.at(new Point(5, -3));
    Hole hole = land.with(ARC, straight).withDevices(List.of(first, second, beside));

    Hole bent =
        new LandOperations(hole)
            .with(
                STRAIGHT,
                Section.of(SectionKind.ARC).with(Section.RADIUS, 2).with(Section.TURN, 90));
    Hole longer =
        new LandOperations(hole).adding(SectionKind.STRAIGHT, PlanSelection.of(STRAIGHT)).hole();
    Hole shorter =
        new SelectionOperations(hole, PlanSelection.of(STRAIGHT))
            .delete("Delete")
            .orElseThrow()
            .hole();

    assertThat(bent.devices())
        .endsWith(
            DeviceKind.FAN.at(new Point(3, -1.8)).with(DirectedGadgetDials.ANGLE, 90), beside);
    assertThat(longer.devices()).containsExactly(first, second.movedTo(new Point(0.2, -4)), beside);
    assertThat(shorter.devices()).containsExactly(first, first, beside);
  }

  @Test
  void aNewLaneJoinsTheChosenSectionAtItsLevel() {
    assertThat(textOf(land.branching(PlanSelection.of(STRAIGHT)).orElseThrow()))
        .contains("lane at (0, -1) angle 45 level -0.05");
  }

  @Test
  void aWindmillIsMadeToFitTheLane() {
    EditDraft draft =
        PlanTestSupport.drag(
            PaletteState.FIRST.with(DeviceStamp.of(DeviceKind.WINDMILL)),
            source.hole(),
            at(0.01, -1.34));

    Gadget windmill = (Gadget) draft.hole().devices().get(0);
    assertThat(windmill.at()).isEqualTo(new Point(0, -1.35));
    assertThat(windmill.footprintOn(draft.hole()).bounds().width()).isCloseTo(1.2, within(0.01));
  }

  @Test
  void aSlopeRisesTheWayItIsDrawnFromTheGroundAtItsFoot() {
    Hole flat = PlanTestSupport.hole(".. .. .. ..");
    Hole first = SlopeOperations.drawn(flat, new Cell(1, 3), new Cell(0, 2)).hole();
    Hole second = SlopeOperations.drawn(first, new Cell(0, 1), new Cell(1, 0)).hole();

    assertThat(second.land().planeAt(new Cell(0, 0)).heightAt(new Point(0, -0.5)))
        .isCloseTo(0.2, within(1e-9));
  }

  @Test
  void landStaysWithItsCellsWhenTheMapIsCutOrTurned() {
    Slope slope = new Slope(new Cell(0, 0), new Cell(1, 0), Dials.NONE.with(SlopeDials.LEVEL, 1));
    Hole hole = new LandOperations(PlanTestSupport.hole("... ...")).with(0, slope);

    Hole turned =
        new SelectionOperations(hole, PlanSelection.of(CellArea.of(hole.map())))
            .turn(MapTransform.CLOCKWISE)
            .orElseThrow()
            .hole();

    assertThat(
            SlopeOperations.areaOf(
                MapResizer.to(hole, new CellArea(1, -2, 2, 4)).land().slopes().get(0)))
        .isEqualTo(new CellArea(0, 2, 1, 1));
    assertThat(SlopeOperations.areaOf(turned.land().slopes().get(0)))
        .isEqualTo(new CellArea(1, 0, 1, 2));
  }
}
