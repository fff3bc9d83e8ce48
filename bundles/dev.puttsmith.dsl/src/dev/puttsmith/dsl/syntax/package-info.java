/**
 * The Xtext language: {@code Golf.xtext}, and what its generated lexer and parser need besides.
 * {@link dev.puttsmith.dsl.syntax.GolfLanguage} is the way in.
 */
package dev.puttsmith.dsl.syntax;
