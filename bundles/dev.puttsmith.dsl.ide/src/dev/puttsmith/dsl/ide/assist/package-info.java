/**
 * The {@link dev.puttsmith.dsl.ide.EditorAssistant}. What may be typed comes from Xtext's
 * content-assist parser and names from the linked model; the rest reads tokens, so that it works in
 * broken text.
 */
package dev.puttsmith.dsl.ide.assist;
