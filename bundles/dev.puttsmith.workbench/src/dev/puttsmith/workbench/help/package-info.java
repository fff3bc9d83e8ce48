/** The Help menu: the sheet of keyboard shortcuts, and what this product is. */
package dev.puttsmith.workbench.help;
