/** The course as cards, one a hole, which are put in order by dragging or by keys. */
package dev.puttsmith.workbench.course;
