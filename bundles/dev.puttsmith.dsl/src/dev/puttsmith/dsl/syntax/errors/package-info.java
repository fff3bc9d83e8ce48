/**
 * Says in a designer's words why a text cannot be read. The parser stumbles many times over one
 * mistake, and often far from it; each gets one message here, at its own place.
 */
package dev.puttsmith.dsl.syntax.errors;
