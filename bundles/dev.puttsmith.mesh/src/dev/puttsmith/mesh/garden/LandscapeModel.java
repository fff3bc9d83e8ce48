package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.PlacedFeature;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.Typeface;
import dev.puttsmith.mesh.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A hillside and its features as meshes, in metres.
 *
 * @param groups the terrain first, and then each kind of feature that there is
 */
public record LandscapeModel(List<Group> groups, List<Lamp> lamps, BoundingBox bounds) {
  /** What a landscape is made for. */
  public enum Use {
    /** Round one hole, with its tunnels and arches cut open from above. */
    PLAY,
    /** A whole site, in few meshes. */
    OVERVIEW,
    /** A whole site in fine detail, with its plants as copies and each hole's planting apart. */
    EXPORT
  }

  /** Where a garden light shines from, and about how far, in metres. */
  public record Lamp(String hole, Vector3 place, double reach) {}

  /**
   * Parts that belong together. The names of groups, and of all their parts, are unique.
   *
   * @param name "lawn", "terrain", or a kind of feature, such as "trees"
   * @param lawn whether grass may be scattered all over it
   */
  public record Group(String hole, String name, boolean lawn, List<ModelPart> parts) {
    public Group {
      parts = List.copyOf(parts);
    }
  }

  public LandscapeModel {
    groups = List.copyOf(groups);
    lamps = List.copyOf(lamps);
  }

  /** Of a whole site. */
  static LandscapeModel of(SiteTerrain terrain, Theme theme, Typeface typeface, Use use) {
    return built(new LandscapeBuilder(terrain, theme, use), typeface).build();
  }

  /** Round a hole by itself, to play in: its tunnels and arches are cut open from above. */
  public static LandscapeModel around(Hole hole, Typeface typeface) {
    LandscapeBuilder landscape =
        built(new LandscapeBuilder(SiteTerrain.around(hole), hole.theme(), Use.PLAY), typeface);
    new GardenBorderMesh(landscape).build();
    return landscape.build();
  }

  /** With one more group, unless that is empty. */
  LandscapeModel with(String name, List<ModelPart> parts) {
    List<Group> more = new ArrayList<>(groups);
    more.add(new Group("", name, false, parts));
    return parts.isEmpty() ? this : new LandscapeModel(more, lamps, bounds);
  }

  private static Consumer<Feature> builderOf(
      FeatureKind kind, LandscapeBuilder landscape, Typeface typeface) {
    return switch (kind) {
      case GULLY -> new PlantingMesh(landscape)::gully;
      case RAVINE -> new PlantingMesh(landscape)::ravine;
      case FENCE -> new FenceMesh(landscape)::fence;
      case HILL, SPOT, BOUNDARY -> shapedByTheGround -> {};
      case TERRACE -> new PathMesh(landscape)::terrace;
      case WALL -> new RetainingWallMesh(landscape)::wall;
      case PATH -> new PathMesh(landscape)::path;
      case STEPS -> new PathMesh(landscape)::steps;
      case POND -> new WaterFeatureMesh(landscape)::pond;
      case STREAM -> new WaterFeatureMesh(landscape)::stream;
      case WATERFALL -> new WaterFeatureMesh(landscape)::waterfall;
      case BED -> new PlantingMesh(landscape)::bed;
      case HEDGE -> new HedgeMesh(landscape)::hedge;
      case TREE -> trees -> GardenTreeMesh.plant(landscape, trees);
      case ROCK -> new PlantingMesh(landscape)::rocks;
      case LIGHT -> new OrnamentMesh(landscape)::lights;
      case ARCH -> new OrnamentMesh(landscape)::arches;
      case SIGN -> signs -> new OrnamentMesh(landscape).signs(signs, typeface);
      case SEAT -> new OrnamentMesh(landscape)::seats;
    };
  }

  private static LandscapeBuilder built(LandscapeBuilder landscape, Typeface typeface) {
    new TerrainMesh(landscape).build();
    landscape.terrain().knolls().forEach(new KnollMesh(landscape)::build);
    landscape.terrain().holeFootprints().forEach(new FootingMesh(landscape)::build);
    for (PlacedFeature placed : landscape.terrain().placedFeatures()) {
      landscape.workFor(placed.hole());
      builderOf(placed.feature().kind(), landscape, typeface).accept(placed.feature());
    }
    landscape.workFor("");
    new PlantingMesh(landscape).groundCover();
    return landscape;
  }
}
