/** Runs par checks in the background, and never twice for the same hole. */
package dev.puttsmith.workbench.core.checks;
