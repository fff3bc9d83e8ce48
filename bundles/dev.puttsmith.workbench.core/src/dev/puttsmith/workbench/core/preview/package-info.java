/** What other parts give the preview to show: a hole that is in no file, and the cards of a run. */
package dev.puttsmith.workbench.core.preview;
