/**
 * What the plan's tools do to a hole, without any widgets: a hole goes in and a hole comes out.
 * Turning the difference into text is the language's job.
 */
package dev.puttsmith.workbench.plan.editing;
