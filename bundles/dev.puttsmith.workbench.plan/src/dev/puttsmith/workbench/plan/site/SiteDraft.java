package dev.puttsmith.workbench.plan.site;

/**
 * The site as it will be if a gesture ends now.
 *
 * @param label names the undo step
 * @param note the measures that are worth reading while dragging
 */
record SiteDraft(String label, SiteArrangement arrangement, String note) {}
