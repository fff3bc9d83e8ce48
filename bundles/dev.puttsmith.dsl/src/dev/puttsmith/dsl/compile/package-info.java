/**
 * Turns the model of a file into the records of the game. A faulty model still gives records: what
 * is missing has a default, and what is out of range is brought into it.
 */
package dev.puttsmith.dsl.compile;
