/** The plan's GEF editor of one hole: its edit parts, policies, trackers and keys. */
package dev.puttsmith.workbench.plan.hole;
