/** Assembles the session, and restores the project and the open files of the last one. */
package dev.puttsmith.workbench.core.start;
