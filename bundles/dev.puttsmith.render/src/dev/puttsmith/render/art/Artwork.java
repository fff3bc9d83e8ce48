package dev.puttsmith.render.art;

import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.StandIn;
import dev.puttsmith.mesh.Vector;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A designer's file as it is drawn: one unit wide, and placed as {@link StandIn} says. */
public record Artwork(List<Skin> lying, List<Skin> upright) {
  /** The message of a failure goes on from the file's name. */
  public static Artwork ofModel(byte[] glb) throws IOException {
    List<Skin> skins = Glb.read(glb);
    return new Artwork(skins, skins);
  }

  public static Artwork ofPicture(byte[] picture, int pixelsAcross, int pixelsDown) {
    float height = (float) pixelsDown / pixelsAcross;
    return new Artwork(
        List.of(card(picture, 0, -height / 2, height / 2, Vector.UP)),
        List.of(card(picture, height, 0, 0, StandIn.SKYWARDS)));
  }

  public List<Skin> skinsFor(StandIn standIn) {
    return standIn.upright() ? upright : lying;
  }

  /** It is lit as the ground is however it stands, so that it keeps the colours it was drawn in. */
  private static Skin card(byte[] picture, float topY, float topZ, float footZ, Vector up) {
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
    return new Skin(
        new Mesh(Material.MATTE, positions, normals, colours),
        onTexture,
        Optional.of(picture),
        Skin.Alpha.MASK,
        false);
  }
}
