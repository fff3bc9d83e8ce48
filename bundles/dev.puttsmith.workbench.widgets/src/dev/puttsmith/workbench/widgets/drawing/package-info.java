/**
 * How tiles, rails and devices look from above. The plan, its palette and the thumbnails all draw
 * with these, so that a hole looks the same wherever it is shown.
 */
package dev.puttsmith.workbench.widgets.drawing;
