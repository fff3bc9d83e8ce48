/** A course on real ground: where its holes lie, the garden around them, and its standards. */
package dev.puttsmith.game.sites;
