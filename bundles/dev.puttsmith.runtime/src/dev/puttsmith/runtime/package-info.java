/**
 * What a game calls to play an exported course. The other languages have the same API, compiled
 * from this.
 */
package dev.puttsmith.runtime;
