package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.mesh.ChunkedHoleModel;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.garden.LandscapeModel;
import dev.puttsmith.mesh.garden.SiteModel;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.render.art.SystemTypeface;
import dev.puttsmith.solver.SharedScenes;
import dev.puttsmith.workbench.core.HoleId;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * All that is needed to show and play one version of a hole. It takes a while to build.
 *
 * @param chunks for the next version to share; empty for a site
 * @param scene empty when the hole has errors
 */
record PreviewScene(
    HoleId id,
    Hole hole,
    HoleModel model,
    Optional<ChunkedHoleModel> chunks,
    Optional<PhysicsScene> scene) {
  /** It keeps those meshes of the earlier scene that are still right. */
  static PreviewScene build(
      HoleId id, Hole hole, boolean playable, Optional<PreviewScene> earlier) {
    ChunkedHoleModel chunks =
        new ChunkedHoleModel(hole, new SystemTypeface(), earlier.flatMap(PreviewScene::chunks));

    return new PreviewScene(
        id,
        hole,
        chunks.model(),
        Optional.of(chunks),
        playable ? Optional.of(SharedScenes.of(hole)) : Optional.empty());
  }

  /** A whole site, as a hole with the course's title and its total par. */
  static PreviewScene build(HoleId id, Course course) {
    OptionalInt par =
        course.holes().stream().allMatch(hole -> hole.par().isPresent())
            ? OptionalInt.of(course.holes().stream().mapToInt(hole -> hole.par().getAsInt()).sum())
            : OptionalInt.empty();
    Hole summary =
        Hole.of(course.name(), new TileMap(List.of())).withTitle(course.title()).withPar(par);
    return new PreviewScene(
        id,
        summary,
        SiteModel.of(course, new SystemTypeface(), LandscapeModel.Use.OVERVIEW).asOne(),
        Optional.empty(),
        Optional.empty());
  }

  /**
   * This scene for another version of the hole, if the edit between them changed nothing that a
   * ball meets.
   */
  Optional<PreviewScene> reusedFor(HoleId otherId, Hole other, boolean playable) {
    boolean same =
        id.equals(otherId)
            && playable == scene.isPresent()
            && hasGroundOf(other)
            && hole.physics().equals(other.physics())
            && hole.land().features().equals(other.land().features())
            && hole.theme().equals(other.theme());
    return same ? Optional.of(new PreviewScene(id, other, model, chunks, scene)) : Optional.empty();
  }

  /** Whether the other hole has the same tiles, lanes and devices in the same places. */
  boolean hasGroundOf(Hole other) {
    return hole.map().equals(other.map())
        && hole.land().lanes().equals(other.land().lanes())
        && hole.land().slopes().equals(other.land().slopes())
        && hole.devices().equals(other.devices())
        && hole.scale() == other.scale();
  }
}
