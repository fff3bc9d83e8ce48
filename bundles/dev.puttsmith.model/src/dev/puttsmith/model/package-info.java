/**
 * What a {@code .golf} file describes. The classes in {@code golf} are generated from {@code
 * model/golf.ecore}; this package has their values, and reads what the Ecore says of numbers and
 * kinds.
 */
package dev.puttsmith.model;
