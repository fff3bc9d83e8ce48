/** The outline of the document in front, which follows the caret and moves it. */
package dev.puttsmith.workbench.outline;
