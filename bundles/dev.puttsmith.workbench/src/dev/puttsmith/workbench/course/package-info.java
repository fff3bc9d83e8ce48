/** The Course part. */
package dev.puttsmith.workbench.course;
