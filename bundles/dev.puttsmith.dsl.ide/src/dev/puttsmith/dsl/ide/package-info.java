/** What editors offer for the language: the workbench's own, and any other through a server. */
package dev.puttsmith.dsl.ide;
