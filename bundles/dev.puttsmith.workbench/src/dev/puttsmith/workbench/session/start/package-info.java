/** Puts the session together, and takes up the work where the last one left it. */
package dev.puttsmith.workbench.session.start;
