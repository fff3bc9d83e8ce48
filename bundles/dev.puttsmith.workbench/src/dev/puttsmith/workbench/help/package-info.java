/** The Help menu: the list of keyboard shortcuts, and the About dialog. */
package dev.puttsmith.workbench.help;
