/** What the browser tests run on the JVM: the results to compare theirs with, and their exports. */
package dev.puttsmith.reference;
