/** What the wizards that make a file have in common. */
package dev.puttsmith.workbench.widgets.wizards;
