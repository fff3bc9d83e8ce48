package dev.puttsmith.game;

/**
 * A designer's own picture or model, shown in place of ours. It changes no physics.
 *
 * @param file an absolute path in a project, and the name of a copy in an export
 * @param size its width as a multiple of the thing's own; above 1 it overhangs
 */
public record Art(Kind kind, String file, double size) {

  /** What the file holds. */
  public enum Kind {
    /** PNG or JPEG. */
    PICTURE,
    /** Binary glTF. */
    MODEL
  }
}
