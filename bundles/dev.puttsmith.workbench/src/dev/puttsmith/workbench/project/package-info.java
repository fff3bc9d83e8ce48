/** The Project part. */
package dev.puttsmith.workbench.project;
