/** The Aces part: every hole in one that the par check found. */
package dev.puttsmith.workbench.analysis.aces;
