/** Holes as cards in a scrolling grid, for the parts that show many at once. */
package dev.puttsmith.workbench.widgets.cards;
