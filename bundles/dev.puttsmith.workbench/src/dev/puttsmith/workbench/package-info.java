/** The e4 application. Each part has a package; they meet only in the {@code session} package. */
package dev.puttsmith.workbench;
