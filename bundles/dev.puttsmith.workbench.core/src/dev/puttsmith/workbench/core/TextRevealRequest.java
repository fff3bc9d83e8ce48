package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.Span;
import java.util.Optional;

/**
 * Asks the text editor to bring a document to the front.
 *
 * @param span what to select and scroll to; empty to leave the caret where it is
 * @param focus whether the editor is to take the focus too
 */
public record TextRevealRequest(GolfDocument document, Optional<Span> span, boolean focus) {}
