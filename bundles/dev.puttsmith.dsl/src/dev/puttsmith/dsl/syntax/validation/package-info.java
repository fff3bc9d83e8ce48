/** Part of the Xtext language. */
package dev.puttsmith.dsl.syntax.validation;
