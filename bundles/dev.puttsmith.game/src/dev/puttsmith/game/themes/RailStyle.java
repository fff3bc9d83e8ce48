package dev.puttsmith.game.themes;

/** What the rails of lanes are built of. The ball bounces alike off both. */
public enum RailStyle {
  TIMBER,
  STONE
}
