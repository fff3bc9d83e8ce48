/**
 * The GEF editor that the plan and the site view share. A viewer describes what it shows as a list
 * of immutable elements, each of which has a model and an edit part. Trackers send requests, a
 * policy answers each with a draft, which the viewer shows as feedback, and the draft's command
 * edits the text.
 */
package dev.puttsmith.workbench.plan.viewer;
