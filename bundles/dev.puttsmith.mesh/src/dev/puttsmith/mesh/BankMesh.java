package dev.puttsmith.mesh;

import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A leg of a bank. Its round ends reach into whatever they touch, so no joint is open. */
record BankMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int END_SIDES = 6;

  void build(BankFixture bank) {
    double radius = bank.thickness() / 2;
    List<PathLeg> parts =
        bank.line().chords(PathDevice.TOLERANCE * dimensions.tile()).stream()
            .map(PathLeg::of)
            .toList();
    List<Point> left = new ArrayList<>();
    List<Point> right = new ArrayList<>();
    for (int i = 0; i <= parts.size(); i++) {
      left.add(bank.line().beside((double) i / parts.size(), -radius));
      right.add(bank.line().beside((double) i / parts.size(), radius));
    }
    List<Point> round = new ArrayList<>(left);
    round.addAll(cap(bank.line().to(), bank.line().headingAt(1), radius));
    Collections.reverse(right);
    round.addAll(right);
    Collections.reverse(right);
    round.addAll(cap(bank.line().from(), bank.line().headingAt(0) + 180, radius));
    collector.layers().over(dimensions.levels().under(bank.centre()));
    MeshOutline foot = MeshOutline.of(round);
    Colour wood = bank.oneWay() ? FixedMeshColours.CYAN : dimensions.paints().wood();
    double top = bank.top() + dimensions.decalOffset();
    MeshBuilder matte = collector.layers().matte().at(Pose.ORIGIN);
    matte
        .loft(wood.times(0.9), foot.raised(dimensions.waterLevel()), foot.raised(0.3 * top))
        .loft(bandOf(bank), foot.raised(0.3 * top), foot.raised(0.6 * top))
        .loft(wood, foot.raised(0.6 * top), foot.raised(top));
    for (int i = 0; i < parts.size(); i++) {
      matte.face(
          wood.times(1.06),
          MeshOutline.of(List.of(left.get(i), left.get(i + 1), right.get(i + 1), right.get(i)))
              .raised(top));
    }
    for (Point end : List.of(bank.line().from(), bank.line().to())) {
      matte.face(
          wood.times(1.06),
          MeshOutline.circle(2 * END_SIDES, radius, top).moved(Vector3.of(end, 0)));
    }
    Colour dark = FixedMeshColours.SHADE.withAlpha(0.22);
    collector
        .layers()
        .veil()
        .at(Pose.ORIGIN.raised(dimensions.decalOffset()))
        .loft(dark.withAlpha(0), foot.inset(-0.16 * dimensions.trim()), dark, foot);
    collector.layers().over(GroundPlane.GROUND);
    if (bank.oneWay()) {
      arrows(bank);
    }
  }

  /** A band of another colour tells one that is sticky or springy. */
  private static Colour bandOf(BankFixture bank) {
    if (bank.finish().grip().orElse(0) > 0) {
      return FixedMeshColours.PLUM;
    }
    return bank.finish().bounce().orElse(0) > 1 ? FixedMeshColours.RED : FixedMeshColours.CREAM;
  }

  /** Half a circle, from the left of a heading to its right, without its ends. */
  private static List<Point> cap(Point end, double heading, double radius) {
    return IntStream.range(1, END_SIDES)
        .mapToObj(side -> end.towards(heading - 90 + 180.0 * side / END_SIDES, radius, 0))
        .toList();
  }

  private void arrows(BankFixture bank) {
    int count = (int) Math.min(100, Math.ceil(bank.line().length() / (0.8 * dimensions.trim())));
    for (int i = 0; i < count; i++) {
      double share = (i + 0.5) / count;
      Pose pose =
          dimensions
              .levels()
              .leaning(
                  bank.line().beside(share, -bank.thickness() / 2 - 0.25 * dimensions.trim()),
                  bank.line().headingAt(share) + 90);
      MarkerShapes.arrow(
          collector
              .layers()
              .veil()
              .at(pose.raised(2 * dimensions.decalOffset()).scaled(0.18 * dimensions.trim())),
          Colour.WHITE.withAlpha(0.85));
    }
  }
}
