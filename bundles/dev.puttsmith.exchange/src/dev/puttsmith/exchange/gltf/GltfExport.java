package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.data.EntityCodec;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.garden.LandscapeModel;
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
  public ExportFiles pack(Game game) throws IOException {
    return pack(game.course().title(), sceneOf(game));
  }

  /** The file of a scene. */
  public static ExportFiles pack(String title, List<GltfNode> roots) throws IOException {
    GltfArtCache art = new GltfArtCache();
    ExportFiles exportFiles =
        new ExportFiles().with("course.glb", GltfModelAssembler.glbOf(title, roots, art));
    art.warnings().forEach(exportFiles::warning);
    return exportFiles;
  }

  /** The roots of the scene: the holes, the landscape and the cameras. */
  public static List<GltfNode> sceneOf(Course course) throws IOException {
    SystemTypeface typeface = new SystemTypeface();
    SiteModel site = SiteModel.of(course, typeface);
    refuseUndrawn(site, typeface.missing());
    if (site.holes().isEmpty()) {
      throw new IOException("A model needs a course with at least one hole on its site");
    }
    List<GltfNode> roots = new ArrayList<>();
    site.holes()
        .forEach(stand -> roots.add(nodeOf(stand).withExtra("number", "" + (roots.size() + 1))));
    roots.add(nodeOf(site.landscape()));
    roots.add(
        GltfNode.named("site-cameras")
            .withExtra("role", "cameras")
            .withChildren(new GltfSiteCameras(site).all()));
    return roots;
  }

  /** The same, with a node for the properties of the course and the other declarations. */
  public static List<GltfNode> sceneOf(Game game) throws IOException {
    List<GltfNode> roots = new ArrayList<>(sceneOf(game.course()));
    if (!game.declarations().isEmpty()) {
      roots.add(
          GltfNode.named("site-declarations")
              .withExtra("role", "data")
              .withChildren(
                  game.declarations().stream()
                      .map(
                          each ->
                              GltfNode.named(each.kind() + "-" + each.name())
                                  .withExtra(
                                      "properties", EntityCodec.of(each.properties()).members()))
                      .toList()));
    }
    return roots;
  }

  private static void refuseUndrawn(SiteModel site, List<Integer> missing) throws IOException {
    for (Feature sign : site.terrain().features()) {
      OptionalInt lacking = sign.text().codePoints().filter(missing::contains).findFirst();
      if (lacking.isPresent()) {
        throw new IOException(
            "No font on this computer has the '%c' (U+%04X) of the sign \"%s\". Install one that has it"
                .formatted(lacking.getAsInt(), lacking.getAsInt(), sign.text()));
      }
    }
  }

  private static GltfNode nodeOf(SiteModel.SitedHole stand) {
    Pose berth = new Pose(stand.pose().position(), stand.pose().rotation(), 1);
    return GltfHoleNodes.of(stand.hole(), stand.model()).at(berth).withExtra("role", "hole");
  }

  private static GltfNode nodeOf(LandscapeModel landscape) {
    List<GltfNode> groups = new ArrayList<>();
    for (LandscapeModel.Group group : landscape.groups()) {
      List<GltfNode> parts =
          group.parts().stream().map(part -> GltfHoleNodes.nodeOf("site-part-", part)).toList();
      GltfNode node = GltfNode.named("site-" + group.name()).withChildren(parts);
      groups.add(node.withExtra("role", group.lawn() ? "lawn" : group.name()));
    }
    return GltfNode.named("site-landscape").withExtra("role", "landscape").withChildren(groups);
  }
}
