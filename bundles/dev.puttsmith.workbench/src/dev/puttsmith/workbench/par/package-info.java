/**
 * The Par part and the Par menu. {@link dev.puttsmith.workbench.par.ParPresentation} decides what
 * is said and offered, and {@link dev.puttsmith.workbench.par.ParActions} does it for both.
 */
package dev.puttsmith.workbench.par;
