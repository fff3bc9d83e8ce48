/**
 * Paints the shapes of {@code dev.puttsmith.drawing} with Draw2D, for the plan, its palette and the
 * thumbnails.
 */
package dev.puttsmith.workbench.widgets.drawing;
