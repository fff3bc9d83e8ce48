/** Finds a hole's par by playing it. {@link dev.puttsmith.solver.ParCheck} is the way in. */
package dev.puttsmith.solver;
