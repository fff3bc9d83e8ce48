package dev.puttsmith.workbench.plan.hole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.PaintSymmetry;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.drawing.MapPainter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.draw2d.UpdateListener;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;
import org.eclipse.gef.commands.Command;
import org.eclipse.gef.requests.GroupRequest;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HoleViewerTest extends HoleViewerTestBase {
  private static final String GATE = "gate at (2, 4) length 1 amplitude 0.5 speed 1";
  private static final String LAWN =
      """
      hole Lawn {
        lane {
          straight length 2
          green
        }
        tree at (2, 0), (3, 0)
      }
      """;

  private static String piece(String... clauses) {
    return hole("...... ".repeat(6), clauses).replace("hole", "piece");
  }

  private List<?> parts() {
    return List.copyOf((List<?>) viewer.getContents().getChildren());
  }

  @Test
  void requestsGiveNamedCommandsWhichEditTheText() {
    open(hole(ROOM, GATE));
    drag(2, 4);
    Command delete =
        viewer.commandOfSelection(new GroupRequest(RequestConstants.REQ_DELETE)).orElseThrow();
    Command turn = viewer.commandOfSelection(new Request(MapTransform.CLOCKWISE)).orElseThrow();

    gesture(() -> viewer.execute(turn));
    gesture(() -> viewer.execute(delete));

    assertThat(List.of(turn, delete))
        .map(Command::getLabel)
        .containsExactly("Rotate clockwise", "Delete");
    assertThat(text()).as("The older command is refused").isEqualTo(hole(ROOM, GATE + " angle 90"));
    assertThat(context.statusMessage()).startsWith("Not done");
    press(SWT.BS);
    assertThat(text()).isEqualTo(hole(ROOM));
  }

  @Test
  void aDeviceSnapsUnlessCtrlIsHeldAndATremblingClickLeavesIt() {
    open(hole(ROOM, GATE));

    drag(2.2, 4, 3.6, 2.1);
    assertThat(text()).contains("gate at (3.5, 2) ");

    modifiers = SWT.MOD1;
    drag(3.5, 2, 3.75, 2);
    assertThat(text()).contains("gate at (3.75, 2) ");

    modifiers = 0;
    drag(3.75, 2, 3.78, 2.03);
    assertThat(text()).contains("gate at (3.75, 2) ");
  }

  @ParameterizedTest
  @MethodSource("dev.puttsmith.workbench.plan.editing.DeviceStamp#builtIn")
  void everyDeviceIsPlacedAndEachOfItsHandlesChangesIt(DeviceStamp stamp) {
    open(hole(ROOM));
    take(stamp);
    drag(3.1, 4.9, 5, 3.8);
    context.takeUp(ToolKind.SELECT);
    String placed = text();
    List<Grip<Device>> grips = DeviceGrips.of(context.hole().devices().get(0), context.hole());

    assertThat(context.hole().devices()).singleElement().hasSameClassAs(stamp.device());
    assertThat(grips)
        .as("Its place, and something to size or aim it by, if it has a size")
        .hasSizeGreaterThan(
            stamp.device() instanceof Gadget plain && plain.dialsOfKind().isEmpty() ? 0 : 1);
    for (Grip<Device> grip : grips) {
      drag(grip.at().x(), grip.at().y());
      assertThat(text()).as(grip.label()).isEqualTo(placed);

      hold(grip.at().x(), grip.at().y(), 7.4, 7.6);
      assertThat(context.draft().orElseThrow().label()).isEqualTo(grip.label());
      // A wire changes nothing until it is on a door.
      assertThat(viewer.hole().equals(context.hole()))
          .as(grip.label())
          .isEqualTo(grip.label().startsWith("Wire"));
      press(SWT.ESC);
      mouse(SWT.MouseUp, 1, 7.4, 7.6);
      assertThat(viewer.hole()).isEqualTo(context.hole());
      assertThat(text()).isEqualTo(placed);
    }
  }

  @Test
  void aBankSnapsToWallsAndAPortalsEndMovesAlone() {
    open(hole(ROOM, "portal A at (1, 4) to (4, 4)"));

    drag(4, 4, 5, 6);
    take(DeviceStamp.BANK);
    drag(-0.2, 1.6, 2.7, -0.2);

    assertThat(text())
        .isEqualTo(
            hole(ROOM, "portal A at (1, 4) to (5, 6)", "bank at (-0.5, 1.5) to (2.964, -0.5)"));
  }

  @Test
  void aHandleBuildsOnTheLatestText() {
    open(hole(ROOM, GATE));
    drag(2, 4);

    gesture(() -> bench.stroke(0, 0, '#'));
    drag(2.5, 4, 3, 4);

    assertThat(text())
        .isEqualTo(hole("#" + ROOM.substring(1), GATE.replace("length 1", "length 2")));
  }

  @Test
  void aDragIsGivenUpWhenTheTextChangesUnderIt() {
    open(hole(ROOM, GATE));

    hold(2, 4, 5, 5);
    gesture(() -> bench.stroke(0, 0, '#'));
    mouse(SWT.MouseMove, 1, 6, 6);
    mouse(SWT.MouseUp, 1, 6, 6);

    assertThat(context.draft()).isEmpty();
    assertThat(text()).isEqualTo(hole("#" + ROOM.substring(1), GATE));
  }

  @Test
  void selectedCellsMoveWithTheirGatesAndAClickSelectsOne() {
    String gate = "gate at (0.3, 0) length 1 amplitude 0 speed 1";
    open(hole("#~.. ....", gate));

    drag(1, 0, -3, -3);
    drag(0, 0, 4, 1);
    drag(3, 1);

    assertThat(text()).isEqualTo(hole(".... ..#~", gate.replace("0.3, 0", "2.3, 1")));
    assertThat(context.planSelection()).isEqualTo(PlanSelection.of(new CellArea(3, 1, 1, 1)));
  }

  @Test
  void theMapIsResizedByACornerAndDevicesKeepTheirCells() {
    open(hole("#~", "bumper at (1, 0)"));

    drag(-0.7, -0.7, -2.9, -1.5);

    assertThat(text()).isEqualTo(hole(".... ..#~", "bumper at (3, 1)"));
  }

  @Test
  void aStrokeWhoseMovesWereNeverReportedEndsAtTheRelease() {
    open(hole("... ..."));
    press('~');

    hold(0, 1);
    assertThat(viewer.hole().map()).isEqualTo(TileMap.of("... ~.."));
    gesture(() -> mouse(SWT.MouseUp, 1, 2, 1));

    assertThat(text()).isEqualTo(hole("... ~~~"));
  }

  @Test
  void aStrokeRepaintsItsCellsAndItsReleaseNothing() {
    open(hole(ROOM, "bumper at (7, 7)", "slope (5, 5) to (8, 8) rise 0.1"));
    press('~');
    List<?> parts = parts();
    List<Object> changed = new ArrayList<>();
    for (Object part : parts) {
      ((IObservable) ((EditPart) part).getModel()).addChangeListener(event -> changed.add(part));
    }
    Rectangle damage = watchDamage();

    hold(1, 1, 2, 1);
    viewer.flush();
    PixelGrid grid = viewer.zoomController().grid();
    int rail = MapPainter.railWidth(grid.size());
    assertThat(damage.getSize())
        .isEqualTo(new Dimension(2 * (grid.size() + rail), grid.size() + 2 * rail));

    damage.setSize(0, 0);
    gesture(() -> mouse(SWT.MouseUp, 1, 2, 1));
    assertThat(text()).contains(".~~......");
    assertThat(damage.isEmpty()).isTrue();
    assertThat(changed).isNotEmpty().allMatch(MapEditPart.class::isInstance);
    assertThat(parts()).isEqualTo(parts);
  }

  @Test
  void aMapThatWasPaintedOnLooksAsIfItWereNew() {
    open(hole("_.. ... ..."));
    screenshot();
    press('_');
    drag(1, 1, 2, 1);
    press('#');
    drag(0, 0);
    byte[] painted = screenshot();

    viewer.zoomController().zoomAt(Optional.empty(), true);
    viewer.zoomController().fit();
    settle();

    assertThat(painted).isEqualTo(screenshot());
    press('~');
    drag(0, 2);
    assertThat(painted).isNotEqualTo(screenshot());
  }

  @Test
  void aSectionIsShapedAndOneTreeOfSeveralIsMoved() {
    open(LAWN);

    drag(0, -0.6, 0.3, -0.6);
    assertThat(context.planSelection().landmark()).contains(LandElement.ofSection(0, 0));
    drag(0, -2, 0.3, -2.5);
    drag(3.1, 0, 3.12, -1.01);

    assertThat(text())
        .isEqualTo(LAWN.replace("length 2", "length 2.5").replace("(3, 0)", "(3, -1)"));
  }

  @Test
  void aSlopeIsDrawnAndThenMovedWithItsOwnTool() {
    open(hole(ROOM));
    context.takeUp(ToolKind.SLOPE);

    drag(1, 3, 2, 1);
    drag(1, 3, 4, 3);

    assertThat(text()).contains("slope (4, 1) to (5, 3) rise 0.15");
  }

  @Test
  void clearingsAreDrawnMovedResizedAndRemoved() {
    open(piece("clear (0, 1) to (2, 3)"));
    context.takeUp(ToolKind.CLEARING);

    drag(1, 2, 2, 2, 1, 2);
    drag(1, 2, 5, 3);
    assertThat(text()).isEqualTo(piece("clear (3, 2) to (5, 4)"));
    drag(3, 2, 1, 0);
    assertThat(text()).isEqualTo(piece("clear (1, 0) to (5, 4)"));
    drag(2, 2);
    assertThat(text()).doesNotContain("clear");

    context.updatePalette(palette -> palette.with(PaintSymmetry.LEFT_AND_RIGHT));
    drag(5, 5, 4, 9);
    assertThat(text()).containsSubsequence("clear (4, 5) to (5, 5)", "clear (0, 5) to (1, 5)");
  }

  @Test
  void theKeyboardAloneDrawsPlacesAndMoves() {
    open(hole(ROOM));
    press('>');
    context.takeUp(ToolKind.LINE);

    press(SWT.CR, SWT.ARROW_DOWN, SWT.ESC, SWT.ARROW_UP, SWT.CR, SWT.ARROW_RIGHT, SWT.CR);
    take(DeviceStamp.PORTALS);
    press(SWT.ARROW_DOWN, SWT.CR, SWT.ARROW_RIGHT, SWT.ARROW_RIGHT, SWT.CR);
    modifiers = SWT.MOD1;
    press(SWT.ARROW_DOWN);

    assertThat(text())
        .isEqualTo(hole(">>" + ROOM.substring(2), "portal A at (1, 1.5) to (3, 1.5)"));
  }

  @Test
  void aHoleWithASyntaxErrorIsLeftAlone() {
    open(hole(ROOM, GATE));
    write("holes.golf", hole(ROOM, GATE) + "}");

    drag(2, 4, 5, 5);
    press('~', SWT.CR);
    drag(0, 0);

    assertThat(text()).isEqualTo(hole(ROOM, GATE) + "}");
  }

  /** A rectangle that grows over all that is repainted from now on. */
  @SuppressWarnings("rawtypes")
  private Rectangle watchDamage() {
    Rectangle all = new Rectangle();
    viewer
        .canvas()
        .getLightweightSystem()
        .getUpdateManager()
        .addUpdateListener(
            new UpdateListener() {
              @Override
              public void notifyPainting(Rectangle damage, Map regions) {
                all.setBounds(all.isEmpty() ? damage : all.getUnion(damage));
              }

              @Override
              public void notifyValidating() {}
            });
    return all;
  }

  private byte[] screenshot() {
    Image image = new Image(viewer.canvas().getDisplay(), 900, 900);
    GC gc = new GC(image);
    viewer.canvas().getLightweightSystem().paint(gc);
    gc.dispose();
    byte[] pixels = image.getImageData().data;
    image.dispose();
    return pixels;
  }
}
