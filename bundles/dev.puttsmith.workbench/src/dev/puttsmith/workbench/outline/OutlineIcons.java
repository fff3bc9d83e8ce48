package dev.puttsmith.workbench.outline;

import dev.puttsmith.dsl.OutlineNode;

/** The icon that each kind of declaration or clause has, in the outline and in the project tree. */
public final class OutlineIcons {
  private OutlineIcons() {}

  public static String of(OutlineNode node) {
    return switch (node.kind()) {
      case COURSE -> "course";
      case HOLE, BERTH -> "hole";
      case PHYSICS -> "physics";
      case PLAYER -> "player";
      case TILE -> "tile";
      case PRESET -> "device";
      case ENTITY -> "entity";
      case THEME -> "theme";
      case PIECE -> "piece";
      case RUN -> "run";
      case RULE, STANDARDS -> "rule";
      case STAGE, SLOPE -> "stage";
      case LANE, SECTION -> "winding";
      case FEATURE, SITE -> "tree";
      case MAP -> "map";
      case DEVICE -> node.label().equals("gate") ? "gate" : "device";
      case SOLUTION -> "solution";
    };
  }
}
