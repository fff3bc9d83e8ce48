/** Which names a reference can mean. */
package dev.puttsmith.dsl.syntax.scoping;
