/**
 * Encounters as fixed-step simulations: a fogged room, then Breakout, Pong or a boss. They take
 * controls and give shapes and cues, so a view holds no rule.
 */
package dev.puttsmith.game.encounters;
