package dev.puttsmith.mesh;

import dev.puttsmith.game.Switch;
import dev.puttsmith.game.SwitchDials;
import dev.puttsmith.game.themes.ToyColours;
import dev.puttsmith.physics.DoorFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.SwitchFixture;

/** Doors between posts, and the buttons that work them, in the same colour. */
record DoorMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int ROUND = TeeAndCupMesh.ROUND;

  void door(DoorFixture door, String name) {
    Colour colour = Colour.of(ToyColours.ofDoor(door.name(), dimensions.hole()));
    Pose pose = dimensions.levels().standing(door.centre(), door.line().headingAt(0));
    double length = door.line().length() + door.thickness();
    MeshBuilder leaf =
        new MeshBuilder(Material.GLOSSY)
            .box(colour, door.thickness(), length, door.top(), door.thickness() / 5);
    int bars = (int) Math.max(1, Math.round(length / (0.3 * dimensions.trim())));
    for (int bar = 0; bar < Math.min(bars, 200); bar++) {
      leaf.at(Pose.ORIGIN.moved(0, 0, length * ((bar + 0.5) / Math.min(bars, 200) - 0.5)))
          .box(
              colour.towards(Colour.WHITE, 0.65),
              1.1 * door.thickness(),
              0.25 * door.thickness(),
              door.top() + dimensions.decalOffset(),
              0);
    }
    collector.addBarrier(name, leaf.build(), pose, door, door.top());
    collector
        .layers()
        .matte()
        .at(pose.raised(dimensions.decalOffset()))
        .face(FixedMeshColours.NAVY, MeshOutline.rectangle(1.7 * door.thickness(), length, 0));
  }

  void button(Switch wired) {
    SwitchFixture button = wired.fixtureOn(dimensions.hole());
    Colour colour = Colour.of(ToyColours.of(wired, dimensions.hole()));
    Pose pose =
        dimensions
            .levels()
            .leaning(button.centre(), 0)
            .raised(dimensions.decalOffset())
            .scaled(button.radius());
    double top = 0.25 * dimensions.get(PhysicsConstant.BALL_RADIUS) / button.radius();
    collector
        .layers()
        .glossy()
        .at(pose)
        .lathe(FixedMeshColours.NAVY, ROUND, 1, 0, 0.94, top / 2, 0.76, top / 2)
        .lathe(colour, ROUND, 0.76, top / 2, 0.66, top, 0.3, top)
        .lathe(
            wired.dials().get(SwitchDials.FOR) > 0 ? FixedMeshColours.NAVY : Colour.WHITE,
            ROUND,
            0.3,
            top,
            0,
            top);
    MarkerShapes.halo(collector.layers().veil().at(pose), colour.withAlpha(0.55), 1, 1.45);
  }
}
