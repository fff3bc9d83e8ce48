/** The Preview part. */
package dev.puttsmith.workbench.preview;
