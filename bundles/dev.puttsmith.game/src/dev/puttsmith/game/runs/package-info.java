/** Runs: their rules as data, and one player's way through them. */
package dev.puttsmith.game.runs;
