/** The side of the C library that is written in Java. Only TeaVM runs it. */
package dev.puttsmith.runtime.c;
