package dev.puttsmith.workbench.plan.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The mirror images that painting makes as it goes. */
public enum Symmetry {
  NONE("off"),
  LEFT_AND_RIGHT("left and right", Turn.LEFT_TO_RIGHT),
  TOP_AND_BOTTOM("top and bottom", Turn.TOP_TO_BOTTOM),
  FOUR_WAYS("four ways", Turn.LEFT_TO_RIGHT, Turn.TOP_TO_BOTTOM);

  private final String label;
  private final List<Turn> mirrors;

  Symmetry(String label, Turn... mirrors) {
    this.label = label;
    this.mirrors = List.of(mirrors);
  }

  public String label() {
    return label;
  }

  public List<Turn> mirrors() {
    return mirrors;
  }

  public Symmetry next() {
    return values()[(ordinal() + 1) % values().length];
  }

  /** The thing itself, and then its images. */
  <T> List<T> images(T thing, BiFunction<Turn, T, T> reflection) {
    List<T> images = new ArrayList<>(List.of(thing));
    for (Turn mirror : mirrors) {
      images.addAll(images.stream().map(image -> reflection.apply(mirror, image)).toList());
    }
    return images;
  }
}
