package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Point;

/**
 * Where a hole lies on a site.
 *
 * @param hole its name
 * @param at where its own (0, 0) is
 */
public record HolePlacement(String hole, Point at, Dials dials) {}
