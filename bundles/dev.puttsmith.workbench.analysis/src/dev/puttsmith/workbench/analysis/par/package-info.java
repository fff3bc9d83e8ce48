/**
 * The Par part and the Par menu. {@link dev.puttsmith.workbench.analysis.par.ParPresentation}
 * decides what is said and offered, and {@link dev.puttsmith.workbench.analysis.par.ParActions}
 * does it for both.
 */
package dev.puttsmith.workbench.analysis.par;
