/**
 * The text is the truth: documents own it, with its one undo history, and every view is drawn from
 * the snapshots that are parsed from it.
 */
package dev.puttsmith.workbench.core.documents;
