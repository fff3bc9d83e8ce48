/** The Par part. */
package dev.puttsmith.workbench.par;
