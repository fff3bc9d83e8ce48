/** Plays a whole run in the preview. The rules are the journey's; this only asks and tells. */
package dev.puttsmith.workbench.testplay;
