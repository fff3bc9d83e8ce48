/** Paths of lines and arcs, and the ground and walls that areas and mounds make of a hole. */
package dev.puttsmith.game.shapes;
