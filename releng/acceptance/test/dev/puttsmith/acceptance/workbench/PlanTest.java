package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each tool, by mouse and keys. Every check ends by undoing, which counts the undo steps too. */
class PlanTest {
  private static final String FILE = "plan.golf";
  private static final String ROWS = "..H.. ..... #>... ..... ..... ..S..";
  private static final String GATE = "gate at (2, 4) length 1 amplitude 0.5 speed 1";
  private static final String ORIGINAL = text(ROWS, GATE);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile(FILE, ORIGINAL);

  private static VirtualDesktop desktop;
  private static PlanOnScreen plan;

  private static String text(String rows, String... gates) {
    return "hole Sketch {\n  par 2 // for now\n  map {\n"
        + rows.replace(' ', '\n').indent(4)
        + "  }\n"
        + String.join("\n", gates).indent(2)
        + "}\n";
  }

  /** Once only: later the screen may lag behind an undo, and show a map that is no longer there. */
  @BeforeAll
  static void findThePlan() {
    desktop = WORKBENCH.desktop();
    plan = PlanOnScreen.find(desktop, 5, 6);
  }

  @BeforeEach
  void takeThePlan() {
    desktop.press("alt+3", "m");
    desktop.click(plan.at(4, 5));
    desktop.press("Escape");
  }

  @Test
  void theBrushChangesOneCharacterAndAJumpLeavesNoGaps() {
    desktop.type("~");
    desktop.click(plan.at(4, 0));
    expectRows("..H.~ ..... #>... ..... ..... ..S..");

    desktop.xdotool(move(0, 1) + " mousedown 1 " + move(4, 1) + " mouseup 1");
    expectRows("..H.. ~~~~~ #>... ..... ..... ..S..");

    desktop.press("bracketright");
    desktop.click(plan.at(3, 1));
    desktop.press("bracketleft");
    expectRows("..H.. ...~~ #>.~~ ..... ..... ..S..");
  }

  @Test
  void aDragShowsItsResultAndEscapeTakesItBack() {
    desktop.type("~");
    desktop.xdotool(move(0, 3) + " mousedown 1");
    awaitWaterAt(plan.at(0.3, 2.8));
    desktop.moveTo(plan.at(4, 3));
    awaitWaterAt(plan.at(1.3, 2.8));
    desktop.xdotool("key Escape mouseup 1");
    desktop.click(plan.at(0, 0));
    expectRows("~.H.. ..... #>... ..... ..... ..S..");
  }

  @Test
  void aCurvedWallIsDrawnAndADoorIsWired() {
    desktop.press("shift+b");
    desktop.drag(plan.at(3, 3), plan.at(3, 1));
    // The device tool steps on from the gate, past the portals.
    desktop.type("gdd");
    desktop.drag(plan.at(0.5, 1), plan.at(2, 1));
    desktop.type("d");
    desktop.drag(plan.at(0, 4), plan.at(1, 1));

    expect(
        text(
            ROWS,
            GATE,
            "bank at (3, 3) via (2.586, 2) to (3, 1)",
            "door Door at (0.5, 1) to (2, 1)",
            "switch Switch at (0, 4) opens Door"),
        3);
  }

  @Test
  void lineRectangleAndFill() {
    desktop.type("zl");
    desktop.drag(plan.at(2, 1), plan.at(4, 3));
    expectRows("..H.. ..z.. #>.z. ....z ..... ..S..");

    desktop.type("r");
    desktop.holding("shift", () -> desktop.drag(plan.at(2, 1), plan.at(4, 3)));
    expectRows("..H.. ..zzz #>z.z ..zzz ..... ..S..");

    desktop.type("f");
    desktop.click(plan.at(0, 0));
    expectRows("zzHzz zzzzz #>zzz zzzzz zzzzz zzSzz");
  }

  @Test
  void eraserPickerAndMirrorPainting() {
    desktop.type("e");
    desktop.drag(plan.at(0, 2), plan.at(0, 4), plan.at(2, 4));
    expect(text("..H.. ..... .>... ..... ..... ..S.."), 1);

    desktop.type("i");
    desktop.click(plan.at(1, 2));
    desktop.type("k");
    desktop.click(plan.at(0, 1));
    desktop.type("kkk");
    expectRows("..H.. >...< #>... ..... ..... ..S..");
  }

  @Test
  void aSecondTeeMovesTheFirst() {
    desktop.rightClick(plan.at(2, 5));
    desktop.click(plan.at(0, 5));
    expectRows("..H.. ..... #>... ..... ..... S....");
  }

  @Test
  void aSelectionMovesTurnsAndMirrors() {
    desktop.drag(plan.at(0, 2), plan.at(1, 2));
    desktop.drag(plan.at(0, 2), plan.at(3, 1));
    desktop.type("x");
    expect(text("..H.. ...<# ..... ..... ..... ..S..", GATE), 2);

    desktop.press("ctrl+a", "t");
    expect(
        text(
            "...#.. ...v.. S....H ...... ......",
            "gate at (1, 2) length 1 amplitude 0.5 speed 1 angle 90"),
        1);
  }

  @Test
  void theClipboardHoldsRowsBothWays() {
    desktop.drag(plan.at(0, 1), plan.at(1, 2));
    desktop.press("ctrl+x");
    Await.until("the rows on the clipboard", () -> desktop.clipboard().equals("..\n#>"));
    desktop.moveTo(plan.at(3, 0));
    desktop.press("ctrl+v");
    expect(text("..H.. ...#> ..... ..... ..... ..S..", GATE), 2);

    desktop.setClipboard("  ~z\n  O_\n");
    desktop.moveTo(plan.at(2, 2));
    desktop.press("ctrl+v");
    expectRows("..H.. ..... #>~z. ..O_. ..... ..S..");
  }

  @Test
  void draggingAnEdgeKeepsTheGateOnItsCell() {
    desktop.drag(plan.at(1, -0.7), plan.at(1, 0.3));
    expect(text("..... #>... ..... ..... ..S..", GATE.replace("(2, 4)", "(2, 3)")), 1);

    desktop.drag(plan.at(-0.7, 1), plan.at(-1.7, 1));
    expect(text("...H.. ...... .#>... ...... ...... ...S..", GATE.replace("(2, 4)", "(3, 4)")), 1);

    desktop.drag(plan.at(4.75, 2.5), plan.at(3.75, 2.5));
    expectRows("..H. .... #>.. .... .... ..S.");
  }

  @Test
  void aGateIsPlacedMovedShapedAndDeleted() {
    desktop.type("g");
    desktop.click(plan.at(2, 1));
    expect(text(ROWS, GATE, "gate at (2, 1) length 1.5 amplitude 1 speed 1.5"), 1);

    desktop.type("m");
    desktop.drag(plan.at(2.25, 4), plan.at(2.25, 3));
    desktop.drag(plan.at(3.3, 3), plan.at(3.8, 3));
    desktop.drag(plan.at(2.5, 3), plan.at(3, 3));
    desktop.drag(plan.at(2, 2.1), plan.at(4, 3));
    expect(text(ROWS, "gate at (2, 3) length 2 amplitude 1 speed 1 angle 90"), 4);

    desktop.click(plan.at(2.25, 4));
    desktop.press("Delete");
    expect(text(ROWS), 1);
  }

  @Test
  void thePlanOutlivesASelectedGateThatIsCutOff() {
    desktop.click(plan.at(2.25, 4));
    desktop.drag(plan.at(1, 5.7), plan.at(1, 3.7));
    expect(text("..H.. ..... #>... ....."), 1);
  }

  @Test
  void theKeyboardAlonePaintsAndMovesGates() {
    desktop.press("z", "Up", "Up", "Return", "l", "Up", "Return", "Up", "Up", "Return");
    desktop.press("n", "ctrl+Left", "ctrl+Left");
    expect(text("..H.z ....z #>..z ....z ..... ..S..", GATE.replace("(2, 4)", "(1, 4)")), 4);
  }

  @Test
  void theFormRefusesABadValueAndTakesAGoodOne() {
    desktop.press("n");
    Await.until(
        "the gate's handles",
        () -> desktop.screenshot().within(plan.rails()).count(colour -> colour == 0x1c4f86) > 0);
    desktop.press("alt+9");
    desktop.type("\t\t0\n");
    desktop.press("Escape");
    desktop.type("2.5\t0.25\n");
    desktop.press("alt+3");
    expect(text(ROWS, "gate at (2, 4) length 2.5 amplitude 0.25 speed 1"), 2);
  }

  @Test
  void theCellUnderThePointerStaysThereThroughZoomAndPan() {
    Point held = plan.at(3, 1);
    desktop.type("O");
    desktop.scroll(held, -2);
    desktop.click(held);
    desktop.xdotool("mousedown 2 mousemove_relative -- -70 90 mouseup 2");
    desktop.type("z");
    desktop.xdotool("click 1");
    desktop.type("0");
    expect(text("..H.. ...z. #>... ..... ..... ..S..", GATE), 2);
  }

  @Test
  void theHeatMapIsLaidOverTheHoleAndTakenOff() {
    Rectangle map = plan.rails();
    IntPredicate green = colour -> colour == 0x4fc45f;
    int plain = map.width * map.height / 3;
    Await.until("the green", () -> desktop.screenshot().within(map).count(green) > plain / 2);
    desktop.type("1");
    Await.until("the heat map", () -> desktop.screenshot().within(map).count(green) < plain / 5);
    desktop.type("1");
    Await.until("the green", () -> desktop.screenshot().within(map).count(green) > plain / 2);
  }

  private void awaitWaterAt(Point pixel) {
    IntPredicate water = Screenshot.near(0x35a9ee, 8);
    Await.until("water", () -> water.test(desktop.screenshot().colourAt(pixel.x, pixel.y)));
  }

  private String move(double column, double row) {
    return "mousemove " + plan.at(column, row).x + " " + plan.at(column, row).y;
  }

  private void expectRows(String rows) {
    expect(text(rows, GATE), 1);
  }

  /** Saves and compares, and then undoes so many steps, which must bring back the original. */
  private void expect(String text, int steps) {
    assertThat(WORKBENCH.save(FILE)).isEqualTo(text);
    desktop.press(Collections.nCopies(steps, "ctrl+z").toArray(String[]::new));
    assertThat(WORKBENCH.save(FILE)).isEqualTo(ORIGINAL);
  }
}
