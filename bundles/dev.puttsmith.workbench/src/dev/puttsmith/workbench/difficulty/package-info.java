/** The Difficulty part. */
package dev.puttsmith.workbench.difficulty;
