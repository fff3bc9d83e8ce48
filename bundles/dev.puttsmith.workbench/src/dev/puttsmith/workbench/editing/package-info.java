/** The Edit menu, wherever the active part has no handler of its own for it. */
package dev.puttsmith.workbench.editing;
