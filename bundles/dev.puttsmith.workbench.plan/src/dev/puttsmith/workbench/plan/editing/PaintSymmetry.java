package dev.puttsmith.workbench.plan.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The mirror images that painting makes as it goes. */
public enum PaintSymmetry {
  NONE("off"),
  LEFT_AND_RIGHT("left and right", MapTransform.LEFT_TO_RIGHT),
  TOP_AND_BOTTOM("top and bottom", MapTransform.TOP_TO_BOTTOM),
  FOUR_WAYS("four ways", MapTransform.LEFT_TO_RIGHT, MapTransform.TOP_TO_BOTTOM);

  private final String label;
  private final List<MapTransform> mirrors;

  PaintSymmetry(String label, MapTransform... mirrors) {
    this.label = label;
    this.mirrors = List.of(mirrors);
  }

  public String label() {
    return label;
  }

  public List<MapTransform> mirrors() {
    return mirrors;
  }

  public PaintSymmetry next() {
    return values()[(ordinal() + 1) % values().length];
  }

  /** The thing itself, and then its images. */
  public <T> List<T> images(T thing, BiFunction<MapTransform, T, T> reflection) {
    List<T> images = new ArrayList<>(List.of(thing));
    for (MapTransform mirror : mirrors) {
      images.addAll(images.stream().map(image -> reflection.apply(mirror, image)).toList());
    }
    return images;
  }
}
