/** The wizards for a new project and a new hole. Neither ever writes over a file. */
package dev.puttsmith.workbench.wizards;
