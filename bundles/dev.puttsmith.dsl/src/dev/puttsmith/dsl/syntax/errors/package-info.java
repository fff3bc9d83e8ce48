/**
 * Explains in a designer's words why a text cannot be parsed. The parser reports many errors for
 * one mistake, and often far from it; each mistake gets one message here, at its own place.
 */
package dev.puttsmith.dsl.syntax.errors;
