package dev.puttsmith.mesh;

import java.util.ArrayList;
import java.util.List;

/** A box along the axes. */
public record BoundingBox(Vector3 least, Vector3 greatest) {
  public Vector3 centre() {
    return least.towards(greatest, 0.5);
  }

  public Vector3 size() {
    return greatest.minus(least);
  }

  /** The longer of its width and its depth. */
  public double span() {
    return Math.max(size().x(), size().z());
  }

  /** That of the sphere through its corners. */
  public double radius() {
    return size().length() / 2;
  }

  public List<Vector3> corners() {
    List<Vector3> corners = new ArrayList<>();
    for (int corner = 0; corner < 8; corner++) {
      corners.add(
          new Vector3(
              ((corner & 1) == 0 ? least : greatest).x(),
              ((corner & 2) == 0 ? least : greatest).y(),
              ((corner & 4) == 0 ? least : greatest).z()));
    }
    return corners;
  }
}
