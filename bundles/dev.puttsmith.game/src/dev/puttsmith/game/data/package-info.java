/**
 * Games as the plain trees that JSON holds: maps, lists, strings, numbers and booleans. Text is
 * left to each runtime's own JSON library.
 */
package dev.puttsmith.game.data;
