/** The project's pieces as cards, and which of them fit each side of the shown one. */
package dev.puttsmith.workbench.runs.library;
