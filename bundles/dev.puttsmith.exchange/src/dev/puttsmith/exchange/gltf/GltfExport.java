package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.garden.Landscape;
import dev.puttsmith.mesh.garden.SiteModel;
import dev.puttsmith.render.art.SystemTypeface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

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
    SystemTypeface typeface = new SystemTypeface();
    SiteModel site = SiteModel.of(course, typeface);
    refuseUndrawn(site, typeface.missing());
    if (site.holes().isEmpty()) {
      throw new IOException("A model needs a course with at least one hole on its site");
    }
    List<Node> roots = new ArrayList<>();
    site.holes()
        .forEach(stand -> roots.add(nodeOf(stand).noting("number", "" + (roots.size() + 1))));
    roots.add(nodeOf(site.landscape()));
    roots.add(
        Node.named("site-cameras").noting("role", "cameras").holding(new Cameras(site).all()));
    ArtFiles art = new ArtFiles();
    Parcel parcel = new Parcel().with("course.glb", Glb.of(course.title(), roots, art));
    art.warnings().forEach(parcel::warning);
    return parcel;
  }

  private static void refuseUndrawn(SiteModel site, List<Integer> missing) throws IOException {
    for (Feature sign : site.hillside().features()) {
      OptionalInt lacking = sign.text().codePoints().filter(missing::contains).findFirst();
      if (lacking.isPresent()) {
        throw new IOException(
            "No font on this computer has the '%c' (U+%04X) of the sign \"%s\". Install one that has it"
                .formatted(lacking.getAsInt(), lacking.getAsInt(), sign.text()));
      }
    }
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
