package dev.puttsmith.render.art;

import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.PosedMesh;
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
public record LoadedArt(
    Map<String, ArtMeshes> byFile, Map<TexturedMesh, Bitmap> bitmaps, List<String> complaints) {
  public static final LoadedArt EMPTY = new LoadedArt(Map.of(), Map.of(), List.of());

  public LoadedArt {
    byFile = Map.copyOf(byFile);
    bitmaps = Map.copyOf(bitmaps);
    complaints = List.copyOf(complaints);
  }

  /** A textured mesh with its pose at one moment. */
  public record PosedArt(TexturedMesh textured, Bitmap texture, Pose pose) {}

  /** The props that no art takes the place of. */
  public List<PosedMesh> withoutReplaced(List<PosedMesh> props) {
    return props.stream().filter(prop -> artworkFor(prop).isEmpty()).toList();
  }

  /** What is drawn in place of the others. */
  public List<PosedArt> replacements(List<PosedMesh> props) {
    List<PosedArt> placed = new ArrayList<>();
    for (PosedMesh prop : props) {
      artworkFor(prop).ifPresent(artwork -> place(artwork, prop, placed));
    }
    return placed;
  }

  private void place(ArtMeshes artwork, PosedMesh prop, List<PosedArt> placed) {
    ArtPlaceholder placeholder = prop.mesh().placeholder().orElseThrow();
    for (TexturedMesh textured : artwork.meshesFor(placeholder)) {
      for (Pose place : placeholder.places()) {
        placed.add(new PosedArt(textured, bitmaps.get(textured), prop.pose().carrying(place)));
      }
    }
  }

  private Optional<ArtMeshes> artworkFor(PosedMesh prop) {
    return prop.mesh().placeholder().map(placeholder -> byFile.get(placeholder.art().file()));
  }
}
