/** What a {@code .golf} file describes. The classes are generated from {@code model/golf.ecore}. */
package dev.puttsmith.model;
