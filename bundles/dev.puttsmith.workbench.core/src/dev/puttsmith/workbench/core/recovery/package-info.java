/**
 * Copies of unsaved work that outlive a crash. Each workbench keeps its own folder of them and
 * holds a lock in it, which the system releases however the process ends.
 */
package dev.puttsmith.workbench.core.recovery;
