/** Exporting from the window, by the dialog or on every save. It reads the files as saved. */
package dev.puttsmith.workbench.export;
