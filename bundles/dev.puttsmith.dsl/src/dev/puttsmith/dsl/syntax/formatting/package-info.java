/** Lays files out with Xtext's formatter. It changes white space and nothing else. */
package dev.puttsmith.dsl.syntax.formatting;
