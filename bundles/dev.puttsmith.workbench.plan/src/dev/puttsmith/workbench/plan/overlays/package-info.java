/**
 * What the plan draws over a hole: the selection, the brush's ghost, a piece's openings, problems
 * and the pictures from a par report. Each picture is a value that knows how to draw itself.
 */
package dev.puttsmith.workbench.plan.overlays;
