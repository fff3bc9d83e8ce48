/**
 * Decides, for every platform, how the workbench or a command is started. It runs in a small JVM of
 * its own, because most options of a JVM cannot be set once it runs.
 */
package dev.puttsmith.launcher;
