/**
 * The 3D preview, in which the shown hole is played.
 *
 * <p>{@code Preview} and what it is made of ({@code Stage}, {@code Play}, {@code Hud}) know nothing
 * of SWT: input goes in, and frames come out. The other classes tie them to widgets and commands.
 */
package dev.puttsmith.workbench.preview;
