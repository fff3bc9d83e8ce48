/**
 * Drawings and quantities to build a course from. The world is measured in metres, and the paper in
 * millimetres; a {@code View} turns one into the other.
 */
package dev.puttsmith.exchange.plan;
