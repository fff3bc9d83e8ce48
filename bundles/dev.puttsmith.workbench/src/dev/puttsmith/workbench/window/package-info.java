/** The window as a whole: its title, status line and layout, and moving about in it. */
package dev.puttsmith.workbench.window;
