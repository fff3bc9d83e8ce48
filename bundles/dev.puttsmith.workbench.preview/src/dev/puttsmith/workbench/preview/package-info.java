/**
 * The 3D preview, in which the shown hole is played.
 *
 * <p>The preview's state and what it is made of (the scene, the watched round, the HUD) know
 * nothing of SWT: input goes in, and frames come out. The other classes tie them to widgets and
 * commands.
 */
package dev.puttsmith.workbench.preview;
