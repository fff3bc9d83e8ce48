/**
 * Copies of unsaved work that outlive a crash. Each workbench keeps its own folder of them and
 * holds a lock in it, which the system lets go however the process ends.
 */
package dev.puttsmith.workbench.session.recovery;
