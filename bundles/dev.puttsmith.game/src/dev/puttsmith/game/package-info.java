/** Holes and courses as plain records, the scenes they make, and the rules of a round. */
package dev.puttsmith.game;
