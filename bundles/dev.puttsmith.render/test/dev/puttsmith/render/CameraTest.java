package dev.puttsmith.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static final BoundingBox HOLE =
      new BoundingBox(new Vector3(-1, -0.4, -1), new Vector3(7, 0.4, 14));

  @Test
  void anyHoleFitsAnyWindowFromAnySideAndFillsItOneWay() {
    Random random = new Random(5);
    for (int round = 0; round < 300; round++) {
      BoundingBox hole =
          new BoundingBox(
              Vector3.ZERO, new Vector3(random.nextDouble(1, 150), 0.5, random.nextDouble(1, 150)));
      int width = random.nextInt(100, 2000);
      int height = random.nextInt(100, 2000);
      Camera camera = Camera.HOME.orbited(random.nextDouble(360), random.nextDouble(-40, 40));
      CameraView view = camera.view(hole, width, height);

      List<Point> seen = hole.corners().stream().map(view::project).toList();

      assertThat(seen)
          .allMatch(at -> at.x() > 0 && at.x() < width && at.y() > 0 && at.y() < height);
      assertThat(seen)
          .anyMatch(
              at ->
                  Math.abs(at.x() / width - 0.5) > 0.4
                      || Math.abs(at.y() / height - 0.5) > 0.3
                      || view.distance() < 1.51 * hole.radius());
    }
  }

  @Test
  void theGroundUnderAPointIsWhatIsSeenThere() {
    CameraView view =
        Camera.HOME.orbited(70, -20).zoomed(2, new Vector3(1, 0, 2), HOLE).view(HOLE, 390, 420);
    Point seen = view.project(new Vector3(2.5, 0, 3));

    assertThat(view.groundAt(seen.x(), seen.y()).orElseThrow().distanceTo(new Point(2.5, 3)))
        .isLessThan(1e-6);
  }

  @Test
  void thereIsNoGroundInTheSky() {
    assertThat(Camera.HOME.orbited(0, -90).view(HOLE, 400, 400).groundAt(200, 0)).isEmpty();
  }

  @Test
  void upInThePictureIsAwayFromTheCamera() {
    Point middle = HOLE.centre().onMap();

    assertThat(Camera.HOME.view(HOLE, 400, 400).bearing(middle, 50, 0)).isCloseTo(90, within(1e-6));
    assertThat(Camera.HOME.orbited(90, 0).view(HOLE, 400, 400).bearing(middle, 0, -50))
        .isCloseTo(270, within(1e-6));
  }

  @Test
  void zoomingKeepsThePlacePointedAt() {
    Vector3 place = new Vector3(5, 0, 11);
    Point before = Camera.HOME.view(HOLE, 400, 400).project(place);

    Point after = Camera.HOME.zoomed(3, place, HOLE).view(HOLE, 400, 400).project(place);

    assertThat(after.distanceTo(before)).isLessThan(1e-6);
  }

  @Test
  void theHoleCannotBePannedOutOfSight() {
    assertThat(Camera.HOME.panned(new Vector3(99, 0, -99), HOLE).pan())
        .isEqualTo(new Vector3(4, 0, -7.5));
  }
}
