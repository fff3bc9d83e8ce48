/** The Problems part. */
package dev.puttsmith.workbench.problems;
