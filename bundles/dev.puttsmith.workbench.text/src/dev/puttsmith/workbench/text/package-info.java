/**
 * The text editor: a JFace viewer on each open document. What it knows of the language comes from
 * {@link dev.puttsmith.dsl.ide.EditorAssistant}, and its undo history is the document's.
 */
package dev.puttsmith.workbench.text;
