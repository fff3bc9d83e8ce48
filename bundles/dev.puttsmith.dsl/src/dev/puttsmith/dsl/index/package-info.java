/**
 * A project as Xtext sees it: one resource set, and an index of what each file declares and uses.
 * Nothing here is safe for two threads, but a resource that is {@linkplain
 * dev.puttsmith.dsl.syntax.GolfResource#link linked} may be read by any.
 */
package dev.puttsmith.dsl.index;
