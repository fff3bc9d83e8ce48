/** Pieces of course, and the holes that a seed puts together from them. */
package dev.puttsmith.game.pieces;
