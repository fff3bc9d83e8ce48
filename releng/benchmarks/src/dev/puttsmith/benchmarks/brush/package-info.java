/**
 * Paints in the real workbench with real clicks, and reads how long it took from the milestones
 * that the workbench gives to Java Flight Recorder. It needs only the JDK.
 */
package dev.puttsmith.benchmarks.brush;
