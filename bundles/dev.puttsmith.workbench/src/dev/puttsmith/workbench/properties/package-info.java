/** The Properties part. */
package dev.puttsmith.workbench.properties;
