/**
 * What can be wrong with a statement that was read whole: one rule a class, with its quick fixes
 * beside it. A rule keeps quiet about what only follows from another rule's finding.
 */
package dev.puttsmith.dsl.rules;
