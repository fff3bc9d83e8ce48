/**
 * What the browser's front end sees of the rules. TeaVM compiles these classes and all that they
 * reach; {@code page/types.d.ts} describes them from the other side.
 */
package dev.puttsmith.web;
