/** Runs: their rules as data, and one player's progress through them. */
package dev.puttsmith.game.runs;
