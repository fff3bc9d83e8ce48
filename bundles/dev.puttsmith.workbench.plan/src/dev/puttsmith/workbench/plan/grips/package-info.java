/**
 * The places by which devices and land can be pulled, and what pulling makes of them. These are the
 * models of the viewers' handles, and know nothing of GEF or of pixels.
 */
package dev.puttsmith.workbench.plan.grips;
