/**
 * The validation rules for statements that were parsed completely: one rule a class, with its quick
 * fixes beside it. A rule does not report what only follows from another rule's finding.
 */
package dev.puttsmith.dsl.rules;
