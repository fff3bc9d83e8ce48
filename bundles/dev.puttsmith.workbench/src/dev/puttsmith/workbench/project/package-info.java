/** The project tree: folders, files and holes, marked where they have problems or unsaved work. */
package dev.puttsmith.workbench.project;
