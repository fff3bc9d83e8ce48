package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Typeface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A hillside and its features as meshes, in metres.
 *
 * @param groups the terrain first, and then each kind of feature that there is
 */
public record Landscape(List<Group> groups, Box bounds) {
  /**
   * Parts that belong together. The names of groups, and of all their parts, are unique.
   *
   * @param name "lawn", "terrain", or a kind of feature, such as "trees"
   * @param lawn whether grass may be scattered all over it
   */
  public record Group(String name, boolean lawn, List<Part> parts) {
    public Group {
      parts = List.copyOf(parts);
    }
  }

  public Landscape {
    groups = List.copyOf(groups);
  }

  /** Of a whole site. */
  static Landscape of(Hillside hillside, Theme theme, Typeface typeface) {
    return built(new Yard(hillside, theme, false), typeface).landscape();
  }

  /** Round a hole by itself, to play in: its tunnels and arches are cut open from above. */
  public static Landscape around(Hole hole, Typeface typeface) {
    Yard yard = built(new Yard(Hillside.around(hole), hole.theme(), true), typeface);
    new Border(yard).build();
    return yard.landscape();
  }

  /** With one more group, unless that is empty. */
  Landscape with(String name, List<Part> parts) {
    List<Group> more = new ArrayList<>(groups);
    more.add(new Group(name, false, parts));
    return parts.isEmpty() ? this : new Landscape(more, bounds);
  }

  private static Consumer<Feature> builderOf(Feature.Kind kind, Yard yard, Typeface typeface) {
    return switch (kind) {
      case GULLY -> new Planting(yard)::gully;
      case RAVINE -> new Planting(yard)::ravine;
      case HILL -> shapedByTheGround -> {};
      case TERRACE -> new Paths(yard)::terrace;
      case WALL -> new Walls(yard)::wall;
      case PATH -> new Paths(yard)::path;
      case STEPS -> new Paths(yard)::steps;
      case POND -> new Waters(yard)::pond;
      case STREAM -> new Waters(yard)::stream;
      case WATERFALL -> new Waters(yard)::waterfall;
      case BED -> new Planting(yard)::bed;
      case HEDGE -> new Hedges(yard)::hedge;
      case TREE -> trees -> Trees.plant(yard, trees);
      case ROCK -> new Planting(yard)::rocks;
      case LIGHT -> new Ornaments(yard)::lights;
      case ARCH -> new Ornaments(yard)::arches;
      case SIGN -> signs -> new Ornaments(yard).signs(signs, typeface);
      case SEAT -> new Ornaments(yard)::seats;
    };
  }

  private static Yard built(Yard yard, Typeface typeface) {
    new Terrain(yard).build();
    yard.hillside().knolls().forEach(new Knolls(yard)::build);
    yard.hillside().plats().forEach(new Footings(yard)::build);
    for (Feature feature : yard.hillside().features()) {
      builderOf(feature.kind(), yard, typeface).accept(feature);
    }
    new Planting(yard).groundCover();
    return yard;
  }
}
