/** What the JVM makes of a project, for the browser's tests to compare theirs with. */
package dev.puttsmith.reference;
