/**
 * What the plan draws over a map: the selection, the brush's ghost, problems and the pictures from
 * a par report. Each is a value that knows how to draw itself.
 */
package dev.puttsmith.workbench.plan.marks;
