package dev.puttsmith.render.art;

import dev.puttsmith.mesh.ArtPlaceholder;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Vector3;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A designer's file as it is drawn: one unit wide, and placed as {@link ArtPlaceholder} says. */
public record ArtMeshes(List<TexturedMesh> lying, List<TexturedMesh> upright) {
  /** The message of a failure goes on from the file's name. */
  public static ArtMeshes ofModel(byte[] file, ModelSideFiles sideFiles) throws IOException {
    List<TexturedMesh> skins = GlbReader.read(file, sideFiles);
    return new ArtMeshes(skins, skins);
  }

  public static ArtMeshes ofPicture(byte[] picture, int pixelsAcross, int pixelsDown) {
    float height = (float) pixelsDown / pixelsAcross;
    return new ArtMeshes(
        List.of(card(picture, 0, -height / 2, height / 2, Vector3.UP)),
        List.of(card(picture, height, 0, 0, ArtPlaceholder.SKYWARDS)));
  }

  public List<TexturedMesh> meshesFor(ArtPlaceholder placeholder) {
    return placeholder.upright() ? upright : lying;
  }

  /** It is lit as the ground is however it stands, so that it keeps the colours it was drawn in. */
  private static TexturedMesh card(
      byte[] picture, float topY, float topZ, float footZ, Vector3 up) {
    float[] onTexture = {0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0};
    float[] positions = new float[18];
    float[] normals = new float[18];
    float[] colours = new float[24];
    Arrays.fill(colours, 1);
    for (int vertex = 0; vertex < 6; vertex++) {
      boolean top = onTexture[2 * vertex + 1] == 0;
      positions[3 * vertex] = onTexture[2 * vertex] - 0.5f;
      positions[3 * vertex + 1] = top ? topY : 0;
      positions[3 * vertex + 2] = top ? topZ : footZ;
      normals[3 * vertex + 1] = (float) up.y();
      normals[3 * vertex + 2] = (float) up.z();
    }
    return new TexturedMesh(
        new Mesh(Material.MATTE, positions, normals, colours),
        onTexture,
        Optional.of(picture),
        TexturedMesh.Alpha.MASK,
        false);
  }
}
