/** Reads and writes files, and detects when another program changes them. */
package dev.puttsmith.workbench.core.disk;
