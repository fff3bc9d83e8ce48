/** What the par report and the drawings share: markup, and the shapes of a hole seen from above. */
package dev.puttsmith.exchange.svg;
