package dev.puttsmith.render.art;

import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Prop;
import dev.puttsmith.mesh.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A snapshot of the designer's art that has been loaded.
 *
 * @param bitmaps the texture of each mesh, decoded
 * @param complaints a sentence for each file that could not be read
 */
public record Exhibition(
    Map<String, Artwork> byFile, Map<Skin, Bitmap> bitmaps, List<String> complaints) {
  public static final Exhibition EMPTY = new Exhibition(Map.of(), Map.of(), List.of());

  public Exhibition {
    byFile = Map.copyOf(byFile);
    bitmaps = Map.copyOf(bitmaps);
    complaints = List.copyOf(complaints);
  }

  /** A textured mesh with its pose at one moment. */
  public record Exhibit(Skin skin, Bitmap texture, Pose pose) {}

  /** The props that no art takes the place of. */
  public List<Prop> ours(List<Prop> props) {
    return props.stream().filter(prop -> artworkFor(prop).isEmpty()).toList();
  }

  /** What is drawn in place of the others. */
  public List<Exhibit> theirs(List<Prop> props) {
    List<Exhibit> exhibits = new ArrayList<>();
    for (Prop prop : props) {
      artworkFor(prop).ifPresent(artwork -> place(artwork, prop, exhibits));
    }
    return exhibits;
  }

  private void place(Artwork artwork, Prop prop, List<Exhibit> exhibits) {
    StandIn standIn = prop.mesh().standIn().orElseThrow();
    for (Skin skin : artwork.skinsFor(standIn)) {
      for (Pose place : standIn.places()) {
        exhibits.add(new Exhibit(skin, bitmaps.get(skin), prop.pose().carrying(place)));
      }
    }
  }

  private Optional<Artwork> artworkFor(Prop prop) {
    return prop.mesh().standIn().map(standIn -> byFile.get(standIn.art().file()));
  }
}
