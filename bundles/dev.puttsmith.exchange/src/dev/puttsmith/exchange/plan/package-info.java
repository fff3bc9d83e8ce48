/**
 * Drawings and quantities to build a course from. The world is measured in metres, and the paper in
 * millimetres; a {@link dev.puttsmith.exchange.plan.PaperTransform} turns one into the other.
 */
package dev.puttsmith.exchange.plan;
