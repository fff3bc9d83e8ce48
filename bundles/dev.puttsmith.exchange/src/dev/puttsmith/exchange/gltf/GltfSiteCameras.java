package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportFileNames;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.mesh.garden.LandscapeModel;
import dev.puttsmith.mesh.garden.SiteModel;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The views of a site: from the top, in perspective, at eye level, in the evening, of each hole, on
 * a walk, and of the first windmill. Each notes its kind as {@code view}, and a name for its file
 * as {@code picture}.
 */
final class GltfSiteCameras {
  private static final double EYE_HEIGHT = 1.6;
  private static final double HOLE_DIP = 38;
  private static final double OPENING = 32;
  private static final double CLEARANCE = 0.3;
  private static final double STRIDE = 0.6;

  /**
   * Slanting views show more of a hole's shape; all look up the map, as a hillside falls down it.
   */
  private static final List<Double> BEARINGS = List.of(-25.0, 25.0, -55.0, 55.0, -75.0, 75.0);

  private record Sails(SiteModel.SitedHole stand, ModelPart part) {}

  private record View(CameraAngles angles, Vector3 eye) {}

  private final SiteModel site;
  private final List<Vector3> trees;

  GltfSiteCameras(SiteModel site) {
    this.site = site;
    trees = pointsOfGroups(group -> group.name().equals("trees"));
  }

  List<GltfNode> all() {
    List<GltfNode> all =
        new ArrayList<>(
            List.of(
                top(),
                overview("perspective", new CameraAngles(-20, 21, OPENING)),
                eyeLevel(),
                overview("evening", new CameraAngles(24, 19, OPENING))));
    ExportFileNames names = new ExportFileNames();
    for (int i = 0; i < site.holes().size(); i++) {
      SiteModel.SitedHole stand = site.holes().get(i);
      String picture =
          names.from(String.format(Locale.ROOT, "hole-%02d-%s", i + 1, stand.hole().name()));
      all.add(
          detailOf(stand)
              .withExtra("view", "hole")
              .withExtra("picture", picture)
              .withExtra("number", "" + (i + 1)));
    }
    all.add(walk());
    windmill().map(GltfSiteCameras::closeUpOf).ifPresent(all::add);
    return all;
  }

  private GltfNode top() {
    BoundingBox bounds = site.bounds();
    Vector3 size = bounds.size();
    Pose above =
        new Pose(bounds.centre().raised(size.y() + 10), new CameraAngles(0, 90, 0).rotation(), 1);
    GltfProjection lens =
        new GltfProjection.Parallel(1.04 * Math.max(size.z(), size.x() / GltfProjection.ASPECT));
    return noted(GltfNode.named("camera-top").at(above).withCamera(lens), "top");
  }

  /** Of the holes and the features. Bare ground may run out of the picture. */
  private GltfNode overview(String view, CameraAngles angles) {
    List<Vector3> points =
        new ArrayList<>(pointsOfGroups(group -> !group.lawn() && !group.name().equals("terrain")));
    site.holes().forEach(stand -> points.addAll(pointsOf(stand)));
    return noted(angles.from(angles.eyeFor(points), "camera-" + view), view);
  }

  /**
   * At the first tee. It notes the places, three numbers each, that its eye passes on the way
   * through every hole.
   */
  private GltfNode walk() {
    List<Vector3> route =
        site.holes().stream()
            .flatMap(stand -> wayThrough(stand.holeFootprint()))
            .map(feet -> feet.raised(EYE_HEIGHT))
            .toList();
    return noted(
            new CameraAngles(0, 0, 50)
                .from(route.isEmpty() ? Vector3.UP : route.get(0), "camera-walk"),
            "walk")
        .withExtra(
            "route",
            route.stream()
                .flatMap(eye -> Stream.of(eye.x(), eye.y(), eye.z()))
                .map(number -> Math.rint(1000 * number) / 1000)
                .toList());
  }

  /** Along its first lane, and round a windmill; or else straight from tee to cup. */
  private static Stream<Vector3> wayThrough(HoleFootprint hole) {
    if (!hole.hole().isLanesAlone()) {
      return Stream.concat(hole.tee().stream(), hole.cup().stream()).map(Vector3::of);
    }
    LaidLane lane = hole.fairway().lanes().get(0);
    List<Windmill> mills = hole.hole().all(Windmill.class);
    return IntStream.rangeClosed(0, (int) (lane.length() / STRIDE))
        .mapToObj(step -> lane.stationAt(step * STRIDE))
        .map(
            station ->
                station.across(
                    mills.stream().anyMatch(mill -> mill.at().distanceTo(station.at()) < 2 * STRIDE)
                        ? -1 - 2 * STRIDE / station.width()
                        : 0))
        .map(hole.placed()::toSite)
        .map(Vector3::of);
  }

  /** As a player sees it who waits beside the tee of the windmill's hole, or else the first. */
  private GltfNode eyeLevel() {
    SiteModel.SitedHole stand = windmill().map(Sails::stand).orElse(site.holes().get(0));
    Vector3 middle = stand.pose().apply(stand.model().course().centre());
    Vector3 tee = stand.holeFootprint().tee().map(Vector3::of).orElse(middle);
    Vector3 ahead = Vector3.of(middle.minus(tee).onMap(), 0);
    Vector3 way = ahead.length() > 0 ? ahead.unit() : Vector3.NEAR.times(-1);
    Vector3 side = way.cross(Vector3.UP);
    Point feet =
        tee.minus(way.times(Math.max(0.8, ahead.length() / 2)))
            .plus(side.times(side.z() < 0 ? -2 : 2))
            .onMap();
    Vector3 eye = Vector3.of(feet, Math.max(tee.y(), site.terrain().heightAt(feet)) + EYE_HEIGHT);
    CameraAngles angles = CameraAngles.along(middle.raised(0.45).minus(eye), 42);
    return noted(angles.from(eye, "camera-eye-level"), "eye-level");
  }

  /** From the bearing at which the hole fills the picture best, unless a tree is in the way. */
  private GltfNode detailOf(SiteModel.SitedHole stand) {
    List<Vector3> points = pointsOf(stand);
    Vector3 middle = stand.pose().apply(stand.model().course().centre());
    List<Vector3> marks =
        Stream.concat(stand.holeFootprint().tee().stream(), stand.holeFootprint().cup().stream())
            .map(Vector3::of)
            .toList();
    Comparator<Vector3> clearest =
        Comparator.comparingLong(eye -> marks.stream().filter(mark -> isHidden(mark, eye)).count());
    View best =
        BEARINGS.stream()
            .map(bearing -> new CameraAngles(bearing, HOLE_DIP, OPENING))
            .map(angles -> new View(angles, angles.eyeFor(points)))
            .min(
                Comparator.comparing(
                    View::eye, clearest.thenComparingDouble(eye -> eye.minus(middle).length())))
            .orElseThrow();
    return best.angles().from(best.eye(), stand.hole().name() + "-camera");
  }

  private boolean isHidden(Vector3 mark, Vector3 eye) {
    Vector3 sight = eye.minus(mark).unit();
    return trees.stream()
        .map(leaf -> leaf.minus(mark))
        .anyMatch(way -> way.dot(sight) > 0 && way.cross(sight).length() < CLEARANCE);
  }

  private List<Vector3> pointsOfGroups(Predicate<LandscapeModel.Group> wanted) {
    return site.landscape().groups().stream()
        .filter(wanted)
        .flatMap(group -> group.parts().stream())
        .flatMap(part -> pointsOf(part, Pose.ORIGIN).stream())
        .toList();
  }

  private Optional<Sails> windmill() {
    return site.holes().stream()
        .flatMap(stand -> stand.model().parts().stream().map(part -> new Sails(stand, part)))
        .filter(sails -> sails.part().name().matches("windmill.*-blades"))
        .findFirst();
  }

  /** From in front of the sails and a little to their lower side. It notes the time of a turn. */
  private static GltfNode closeUpOf(Sails sails) {
    Pose hub = sails.stand().pose().carrying(sails.part().motion().poseAt(0));
    double reach =
        pointsOf(sails.part(), sails.stand().pose()).stream()
            .mapToDouble(tip -> tip.minus(hub.position()).length())
            .max()
            .orElse(1);
    Vector3 corner = new Vector3(1, 1.15, 1).times(reach);
    BoundingBox room = new BoundingBox(hub.position().minus(corner), hub.position().plus(corner));
    double facing = CameraAngles.along(hub.rotation().apply(Vector3.NEAR.times(-1)), 0).bearing();
    CameraAngles angles = new CameraAngles(facing - Math.copySign(40, facing), 16, OPENING);
    return noted(angles.from(angles.eyeFor(room.corners()), "camera-windmill"), "windmill")
        .withExtra("seconds", Float.toString((float) sails.part().motion().period()));
  }

  private static GltfNode noted(GltfNode camera, String view) {
    return camera.withExtra("view", view).withExtra("picture", view);
  }

  private static List<Vector3> pointsOf(SiteModel.SitedHole stand) {
    return GltfHoleNodes.partsOf(stand.model())
        .flatMap(part -> pointsOf(part, stand.pose()).stream())
        .toList();
  }

  /** One corner of each triangle, or of a few for a small plant. */
  private static List<Vector3> pointsOf(ModelPart part, Pose within) {
    Pose pose = within.carrying(part.motion().poseAt(0));
    int stride = part.name().startsWith("plants") ? 200 : 1;
    return IntStream.range(0, part.mesh().vertexCount() / 3)
        .filter(triangle -> triangle % stride == 0)
        .mapToObj(
            triangle -> pose.apply(GltfMeshes.vectorAt(part.mesh().positions(), 3 * triangle)))
        .toList();
  }
}
