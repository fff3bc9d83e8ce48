/** Fits a simulated player to the scores of real ones. */
package dev.puttsmith.solver.calibration;
