/** Steps of TeaVM's compilation that give C and JavaScript the bits of the JVM. */
package dev.puttsmith.runtime.teavm;
