/**
 * Turns the Ecore model of a file, generated from {@code model/golf.ecore}, into the records of the
 * game. A faulty model still gives records: what is missing has a default, and what is out of range
 * is brought into it.
 */
package dev.puttsmith.model;
