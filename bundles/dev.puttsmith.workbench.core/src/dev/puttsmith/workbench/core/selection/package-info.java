/** Which document, hole and cells the window is on, as the caret moves and the text changes. */
package dev.puttsmith.workbench.core.selection;
