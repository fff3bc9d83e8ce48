/** The Outline part. */
package dev.puttsmith.workbench.outline;
