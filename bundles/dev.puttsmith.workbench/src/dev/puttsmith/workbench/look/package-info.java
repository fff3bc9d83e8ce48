/** The light and dark themes, the fonts and the icons. */
package dev.puttsmith.workbench.look;
