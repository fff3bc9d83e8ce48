/** Runs the rules as Xtext's validator. */
package dev.puttsmith.dsl.syntax.validation;
