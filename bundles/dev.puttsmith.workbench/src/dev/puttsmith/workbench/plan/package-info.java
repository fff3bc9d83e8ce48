/** The Plan part. */
package dev.puttsmith.workbench.plan;
