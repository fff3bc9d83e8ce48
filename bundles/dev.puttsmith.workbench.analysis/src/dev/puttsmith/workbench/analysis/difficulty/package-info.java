/**
 * The Difficulty part: a course's holes in order, with each player's expected score against par.
 */
package dev.puttsmith.workbench.analysis.difficulty;
