/** Fits a player to playtests and scores, from the Par menu. */
package dev.puttsmith.workbench.analysis.calibration;
