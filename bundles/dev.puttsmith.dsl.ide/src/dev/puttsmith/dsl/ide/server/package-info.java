/**
 * Xtext's language server, answering from the same {@link dev.puttsmith.dsl.Project} and {@link
 * dev.puttsmith.dsl.ide.EditorAssistant} as the workbench, so that the two cannot disagree.
 */
package dev.puttsmith.dsl.ide.server;
