package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.data.EntityCodec;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.garden.LandscapeModel;
import dev.puttsmith.mesh.garden.SiteModel;
import dev.puttsmith.render.art.SystemTypeface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The whole course on its site, as one model with cameras. */
public final class GltfExport implements ExportFormat {
  /** How brightly a lamp lights the ground at its reach. */
  private static final double LUX = 10;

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
        new ExportFiles().with("course.glb", GltfModelAssembler.glbOf(title, roots, art, true));
    art.warnings().forEach(exportFiles::warning);
    return exportFiles;
  }

  /** The roots of the scene: the holes, the landscape and the cameras. */
  public static List<GltfNode> sceneOf(Course course) throws IOException {
    SystemTypeface typeface = new SystemTypeface();
    SiteModel site = SiteModel.of(course, typeface, LandscapeModel.Use.EXPORT);
    refuseUndrawn(site, typeface.missing());
    if (site.holes().isEmpty()) {
      throw new IOException("A model needs a course with at least one hole on its site");
    }
    List<GltfNode> roots = new ArrayList<>();
    site.holes()
        .forEach(
            stand ->
                roots.add(
                    nodeOf(stand, site.landscape()).withExtra("number", "" + (roots.size() + 1))));
    roots.add(
        GltfNode.named("site-landscape")
            .withExtra("role", "landscape")
            .withChildren(groupsOf(site.landscape(), "", "site-")));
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

  /**
   * Its planting is in the site's terms, so the node that holds that undoes the hole's placement.
   */
  private static GltfNode nodeOf(SiteModel.SitedHole stand, LandscapeModel landscape) {
    String name = stand.hole().name();
    Rotation back = Rotation.heading(-stand.holeFootprint().placed().heading());
    GltfNode planting =
        GltfNode.named(name + "-planting")
            .at(new Pose(back.apply(stand.pose().position().times(-1)), back, 1))
            .withChildren(groupsOf(landscape, name, name + "-planting-"));
    return GltfHoleNodes.of(stand.hole(), stand.model())
        .at(new Pose(stand.pose().position(), stand.pose().rotation(), 1))
        .withExtra("role", "hole")
        .withChildren(planting.children().isEmpty() ? List.of() : List.of(planting));
  }

  private static List<GltfNode> groupsOf(LandscapeModel landscape, String hole, String prefix) {
    List<GltfNode> nodes = new ArrayList<>();
    for (LandscapeModel.Group group : landscape.groups()) {
      if (group.hole().equals(hole)) {
        nodes.add(
            GltfNode.named(prefix + group.name())
                .withExtra("role", group.name())
                .withChildren(
                    group.parts().stream()
                        .map(part -> GltfHoleNodes.nodeOf(prefix + "part-", part))
                        .toList()));
      }
    }
    int number = 0;
    for (LandscapeModel.Lamp lamp : landscape.lamps()) {
      if (lamp.hole().equals(hole)) {
        nodes.add(
            GltfNode.named(prefix + "lamp-" + ++number)
                .at(Pose.at(lamp.place()))
                .withExtra("role", "lamp")
                .withExtra(GltfNode.CANDELA, Math.rint(LUX * lamp.reach() * lamp.reach())));
      }
    }
    return nodes;
  }
}
