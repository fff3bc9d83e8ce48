package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.garden.Landscape;
import dev.puttsmith.mesh.garden.SiteModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The whole course on its site, as one model with cameras. */
public final class GltfExport implements ExportFormat {
  @Override
  public String id() {
    return "gltf";
  }

  @Override
  public String description() {
    return "An animated 3D model of the whole course, in metres";
  }

  @Override
  public Parcel pack(Game game) throws IOException {
    Course course = game.course();
    SiteModel site = SiteModel.of(course);
    if (site.holes().isEmpty()) {
      throw new IOException("A model needs a course with at least one hole on its site");
    }
    List<Node> roots = new ArrayList<>();
    site.holes()
        .forEach(stand -> roots.add(nodeOf(stand).noting("number", "" + (roots.size() + 1))));
    roots.add(nodeOf(site.landscape()));
    roots.add(
        Node.named("site-cameras").noting("role", "cameras").holding(new Cameras(site).all()));
    return new Parcel().with("course.glb", Glb.of(course.title(), roots));
  }

  private static Node nodeOf(SiteModel.Stand stand) {
    Pose berth = new Pose(stand.pose().position(), stand.pose().rotation(), 1);
    return HoleNodes.of(stand.hole(), stand.model()).at(berth).noting("role", "hole");
  }

  private static Node nodeOf(Landscape landscape) {
    List<Node> groups = new ArrayList<>();
    for (Landscape.Group group : landscape.groups()) {
      List<Node> parts =
          group.parts().stream().map(part -> HoleNodes.nodeOf("site-part-", part)).toList();
      Node node = Node.named("site-" + group.name()).holding(parts);
      groups.add(node.noting("role", group.lawn() ? "lawn" : group.name()));
    }
    return Node.named("site-landscape").noting("role", "landscape").holding(groups);
  }
}
