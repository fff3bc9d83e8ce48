/**
 * The smallest changes of text that bring about a change of meaning. They are found through the
 * node model and never by serializing, so comments and layout stay as the designer left them.
 */
package dev.puttsmith.dsl.edit;
