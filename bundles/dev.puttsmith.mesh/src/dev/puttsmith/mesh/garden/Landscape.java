package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Part;
import java.util.List;

/**
 * A hillside and its features as meshes, in metres. All of it stands still, at the origin.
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

  public static Landscape of(Hillside hillside, Theme theme) {
    Yard yard = new Yard(hillside, theme);
    new Terrain(yard).build();
    return yard.landscape();
  }
}
