/** The Site part: a course's holes and garden from above, to be moved and turned. */
package dev.puttsmith.workbench.plan.site;
