/**
 * Plays a whole run in the preview. The rules are the game's; this only asks for choices and shows
 * results.
 */
package dev.puttsmith.workbench.runs.playtest;
