/** Where content assist departs from Xtext's defaults. */
package dev.puttsmith.dsl.syntax.ide;
