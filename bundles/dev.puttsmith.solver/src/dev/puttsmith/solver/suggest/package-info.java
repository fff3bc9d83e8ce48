/** Searches for small edits after which a hole meets its goals. */
package dev.puttsmith.solver.suggest;
