/** Holes at true scale: lanes of straights, bends and obstacles, and slopes on tile maps. */
package dev.puttsmith.game.lanes;
