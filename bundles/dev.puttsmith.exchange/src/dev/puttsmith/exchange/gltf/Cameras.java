package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.FileNames;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.mesh.garden.Landscape;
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
 * The views of a site: from the top, in perspective, at eye level, of each hole, and of the first
 * windmill. Each notes its kind as {@code view}, and a name for its file as {@code picture}.
 */
final class Cameras {
  private static final double EYE_HEIGHT = 1.6;
  private static final double HOLE_DIP = 38;
  private static final double OPENING = 32;
  private static final double CLEARANCE = 0.3;

  /**
   * Slanting views show more of a hole's shape; all look up the map, as a hillside falls down it.
   */
  private static final List<Double> BEARINGS = List.of(-25.0, 25.0, -55.0, 55.0, -75.0, 75.0);

  private record Sails(SiteModel.Stand stand, Part part) {}

  private record View(Gaze gaze, Vector eye) {}

  private final SiteModel site;
  private final List<Vector> trees;

  Cameras(SiteModel site) {
    this.site = site;
    trees = pointsOfGroups(group -> group.name().equals("trees"));
  }

  List<Node> all() {
    List<Node> all = new ArrayList<>(List.of(top(), perspective(), eyeLevel()));
    FileNames names = new FileNames();
    for (int i = 0; i < site.holes().size(); i++) {
      SiteModel.Stand stand = site.holes().get(i);
      String picture =
          names.from(String.format(Locale.ROOT, "hole-%02d-%s", i + 1, stand.hole().name()));
      all.add(
          detailOf(stand)
              .noting("view", "hole")
              .noting("picture", picture)
              .noting("number", "" + (i + 1)));
    }
    windmill().map(Cameras::closeUpOf).ifPresent(all::add);
    return all;
  }

  private Node top() {
    Box bounds = site.bounds();
    Vector size = bounds.size();
    Pose above = new Pose(bounds.centre().raised(size.y() + 10), new Gaze(0, 90, 0).rotation(), 1);
    Lens lens = new Lens.Parallel(1.04 * Math.max(size.z(), size.x() / Lens.ASPECT));
    return noted(Node.named("camera-top").at(above).seeingThrough(lens), "top");
  }

  /** Of the holes and the features. Bare ground may run out of the picture. */
  private Node perspective() {
    List<Vector> points =
        new ArrayList<>(pointsOfGroups(group -> !group.lawn() && !group.name().equals("terrain")));
    site.holes().forEach(stand -> points.addAll(pointsOf(stand)));
    Gaze gaze = new Gaze(-14, 23, OPENING);
    return noted(gaze.from(gaze.eyeFor(points), "camera-perspective"), "perspective");
  }

  /** As a player sees it who waits beside the tee of the windmill's hole, or else the first. */
  private Node eyeLevel() {
    SiteModel.Stand stand = windmill().map(Sails::stand).orElse(site.holes().get(0));
    Vector middle = stand.pose().apply(stand.model().course().centre());
    Vector tee = stand.plat().tee().map(Vector::of).orElse(middle);
    Vector ahead = Vector.of(middle.minus(tee).onMap(), 0);
    Vector way = ahead.length() > 0 ? ahead.unit() : Vector.NEAR.times(-1);
    Vector side = way.cross(Vector.UP);
    Point feet =
        tee.minus(way.times(Math.max(0.8, ahead.length() / 2)))
            .plus(side.times(side.z() < 0 ? -2 : 2))
            .onMap();
    Vector eye = Vector.of(feet, Math.max(tee.y(), site.hillside().heightAt(feet)) + EYE_HEIGHT);
    Gaze gaze = Gaze.along(middle.raised(0.45).minus(eye), 42);
    return noted(gaze.from(eye, "camera-eye-level"), "eye-level");
  }

  /** From the bearing at which the hole fills the picture best, unless a tree is in the way. */
  private Node detailOf(SiteModel.Stand stand) {
    List<Vector> points = pointsOf(stand);
    Vector middle = stand.pose().apply(stand.model().course().centre());
    List<Vector> marks =
        Stream.concat(stand.plat().tee().stream(), stand.plat().cup().stream())
            .map(Vector::of)
            .toList();
    Comparator<Vector> clearest =
        Comparator.comparingLong(eye -> marks.stream().filter(mark -> isHidden(mark, eye)).count());
    View best =
        BEARINGS.stream()
            .map(bearing -> new Gaze(bearing, HOLE_DIP, OPENING))
            .map(gaze -> new View(gaze, gaze.eyeFor(points)))
            .min(
                Comparator.comparing(
                    View::eye, clearest.thenComparingDouble(eye -> eye.minus(middle).length())))
            .orElseThrow();
    return best.gaze().from(best.eye(), stand.hole().name() + "-camera");
  }

  private boolean isHidden(Vector mark, Vector eye) {
    Vector sight = eye.minus(mark).unit();
    return trees.stream()
        .map(leaf -> leaf.minus(mark))
        .anyMatch(way -> way.dot(sight) > 0 && way.cross(sight).length() < CLEARANCE);
  }

  private List<Vector> pointsOfGroups(Predicate<Landscape.Group> wanted) {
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
  private static Node closeUpOf(Sails sails) {
    Pose hub = sails.stand().pose().carrying(sails.part().motion().poseAt(0));
    double reach =
        pointsOf(sails.part(), sails.stand().pose()).stream()
            .mapToDouble(tip -> tip.minus(hub.position()).length())
            .max()
            .orElse(1);
    Vector corner = new Vector(1, 1.15, 1).times(reach);
    Box room = new Box(hub.position().minus(corner), hub.position().plus(corner));
    double facing = Gaze.along(hub.rotation().apply(Vector.NEAR.times(-1)), 0).bearing();
    Gaze gaze = new Gaze(facing - Math.copySign(40, facing), 16, OPENING);
    return noted(gaze.from(gaze.eyeFor(room.corners()), "camera-windmill"), "windmill")
        .noting("seconds", Float.toString((float) sails.part().motion().period()));
  }

  private static Node noted(Node camera, String view) {
    return camera.noting("view", view).noting("picture", view);
  }

  private static List<Vector> pointsOf(SiteModel.Stand stand) {
    return HoleNodes.partsOf(stand.model())
        .flatMap(part -> pointsOf(part, stand.pose()).stream())
        .toList();
  }

  /** One corner of each triangle. */
  private static List<Vector> pointsOf(Part part, Pose within) {
    Pose pose = within.carrying(part.motion().poseAt(0));
    return IntStream.range(0, part.mesh().vertexCount() / 3)
        .mapToObj(triangle -> pose.apply(Meshes.vectorAt(part.mesh().positions(), 3 * triangle)))
        .toList();
  }
}
