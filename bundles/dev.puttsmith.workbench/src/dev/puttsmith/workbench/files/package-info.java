/** The File menu: opening, saving, closing and quitting. */
package dev.puttsmith.workbench.files;
