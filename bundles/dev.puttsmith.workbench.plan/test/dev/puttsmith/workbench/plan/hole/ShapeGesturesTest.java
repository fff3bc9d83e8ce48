package dev.puttsmith.workbench.plan.hole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Tile;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each gesture on a shape, and the text that it leaves. */
class ShapeGesturesTest extends HoleViewerTestBase {
  private static final String BENT = "bank at (1, 1) to (5, 1)  to (5, 5) // stays";

  @Test
  void thePenDrawsLinesAndArcsAndClosesAnArea() {
    open(hole(ROOM));
    context.takeUp(ToolKind.PEN);
    context.updatePalette(palette -> palette.with(Tile.WATER));

    drag(1, 1, 4.1, 0.9);
    drag(4, 4);
    drag(2.5, 5, 1, 4);
    assertThat(text())
        .isEqualTo(hole(ROOM, "bank at (1, 1) to (4, 1) to (4, 4) via (2.5, 5) to (1, 4)"));

    drag(1.1, 1.1);
    assertThat(text())
        .isEqualTo(hole(ROOM, "area water at (1, 1) to (4, 1) to (4, 4) via (2.5, 5) to (1, 4)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ARC    | false | bank at (3, 3) via (4.414, 3.586) to (5, 5)",
        "CIRCLE | false | area block circle at (3, 3) radius 2.75",
        "BOX    | false | area block at (3, 3) to (5, 3) to (5, 5) to (3, 5)",
        "BOX    | true  | bank at (3, 3) to (5, 3) to (5, 5) to (3, 5) to (3, 3)"
      })
  void aDragDrawsAShape(ToolKind tool, boolean shift, String clause) {
    open(hole(ROOM));
    context.takeUp(tool);
    modifiers = shift ? SWT.SHIFT : 0;

    drag(3, 3, 5, 5);

    assertThat(text()).isEqualTo(hole(ROOM, clause));
  }

  @Test
  void aRingBendsAStretchAndStraightensItAgain() {
    open(hole(ROOM, BENT));
    drag(2, 1);

    drag(5, 3, 6, 3);
    assertThat(text()).isEqualTo(hole(ROOM, BENT.replace("to (5, 5)", "via (6, 3) to (5, 5)")));

    drag(6, 3, 5, 3.2);
    assertThat(text().replaceAll(" +", " ")).isEqualTo(hole(ROOM, BENT).replaceAll(" +", " "));
  }

  @Test
  void aCornerSnapsToAnotherPath() {
    String other = "area sand at (7.2, 6.1) to (8, 8) to (6, 8)";
    open(hole(ROOM, BENT, other));
    drag(2, 1);

    drag(5, 5, 7.1, 6.2);

    assertThat(text()).isEqualTo(hole(ROOM, BENT.replace("(5, 5)", "(7.2, 6.1)"), other));
  }

  @Test
  void aDragWiresASwitchAndDeletingTheDoorUnwiresIt() {
    open(hole(ROOM, "door Hatch at (3, 1) to (6, 1)", "switch Key at (2, 6)"));
    drag(2, 6);

    drag(2, 5.45, 4, 1);
    assertThat(text()).contains("switch Key at (2, 6) opens Hatch");

    drag(5, 1);
    press(SWT.BS);
    assertThat(text()).isEqualTo(hole(ROOM, "switch Key at (2, 6)"));
  }

  @Test
  void groundIsPaintedUnderTheTee() {
    open(hole("... .S. ..."));
    press('z');

    drag(0, 1, 2, 1);
    assertThat(text())
        .isEqualTo(
            hole(
                "... zSz ...",
                "area sand at (0.5, 0.5) to (1.5, 0.5) to (1.5, 1.5) to (0.5, 1.5)"));

    press('.');
    drag(1, 1);
    assertThat(text()).isEqualTo(hole("... zSz ...").replace("  \n", ""));
  }

  @Test
  void aDeviceIsPlacedOnAGreenOfAreasAlone() {
    open("hole Disc {\n  area green circle at (3, 3) radius 3\n}\n");
    take(DeviceStamp.of(DeviceKind.TEE));

    drag(3, 5);

    assertThat(text()).contains("radius 3\n  tee at (3, 5)\n");
  }
}
