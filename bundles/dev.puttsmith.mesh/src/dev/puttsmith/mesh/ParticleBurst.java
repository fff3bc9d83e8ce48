package dev.puttsmith.mesh;

import java.util.List;

/**
 * Particles that fly from a place and fall, inside a ring that spreads on the ground.
 *
 * @param t seconds since the stroke at its start
 * @param reach how far the particles fly, sideways and up
 * @param colours of the particles; the ring has the first
 */
record ParticleBurst(
    double t, double seconds, Vector3 place, int chips, double reach, List<Colour> colours) {

  /** Adds it as it is so long after the stroke, if it is to be seen then. */
  void addTo(MeshBuilder meshBuilder, double sinceStroke, double chipSize) {
    double age = (sinceStroke - t) / seconds;
    if (age <= 0 || age >= 1) {
      return;
    }
    double spread = age * (2 - age);
    AimGuideMeshes.ring(
        meshBuilder.at(Pose.at(place.raised(chipSize / 3)).scaled(reach * (0.3 + 0.7 * spread))),
        colours.get(0).withAlpha(0.8 * (1 - spread)));
    MeshRandom random = new MeshRandom((int) (t * 1000));
    for (int chip = 0; chip < chips; chip++) {
      Vector3 heading = MeshOutline.spoke(random.between(0, 360));
      Vector3 flown =
          heading
              .times(reach * random.between(0.25, 1) * spread)
              .raised(reach * random.between(0.45, 1) * 4 * spread * (1 - 0.92 * spread));
      Rotation tumble = Rotation.about(heading, random.between(3, 12) * age);
      Colour colour = random.oneOf(colours);
      meshBuilder
          .at(new Pose(place.plus(flown), tumble, chipSize * Math.min(1, 3 * (1 - age))))
          .lathe(colour.times(0.85), 4, 0, -0.7, 1, 0)
          .lathe(colour, 4, 1, 0, 0, 0.7);
    }
  }
}
