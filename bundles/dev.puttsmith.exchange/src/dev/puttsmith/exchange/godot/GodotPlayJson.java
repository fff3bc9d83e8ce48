package dev.puttsmith.exchange.godot;

import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.mesh.BarrierPart;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.physics.Barrier;
import java.util.stream.IntStream;

/**
 * What the scripts need to know of a model to show a round on it: its doors, blocks, pickups and
 * entities.
 */
record GodotPlayJson(GodotCollisionShapes shapes, HoleModel model) {

  DataBuilder json() {
    Hole hole = shapes.hole();
    return new DataBuilder()
        .with("barriers", model.barriers(), this::barrier)
        .with(
            "pickups",
            model.pickups(),
            part -> node(part).with("at", part.motion().poseAt(0).position().onMap()))
        .with(
            "entityHeights",
            hole.all(Entity.class),
            entity -> shapes.groundAt(hole.toScene(entity.at())) * shapes.metres());
  }

  private DataBuilder barrier(BarrierPart part) {
    Barrier barrier = part.barrier();
    double foot = part.part().motion().poseAt(0).position().y();
    return node(part.part())
        .with("body", "colliders/" + shapes.nameAt(barrier.keyword(), barrier.centre()) + "-body")
        .with(
            "heights",
            IntStream.rangeClosed(0, barrier.mostCount())
                .mapToDouble(part::sunkAt)
                .takeWhile(sunk -> sunk < 1)
                .mapToObj(sunk -> foot - sunk * part.height())
                .toList());
  }

  private static DataBuilder node(ModelPart part) {
    return new DataBuilder().with("node", "model/" + part.name());
  }
}
