/** The benchmarks. Every speed is a ratio to JBox2D's, taken in the same run. */
package dev.puttsmith.benchmarks;
