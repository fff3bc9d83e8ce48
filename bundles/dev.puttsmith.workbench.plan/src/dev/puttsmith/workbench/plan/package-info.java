/**
 * The Plan part: the viewer in the middle, and around it the palette, the rulers, the status line
 * and the commands. The palette is plain SWT, because GEF's own needs the 3.x workbench.
 */
package dev.puttsmith.workbench.plan;
