package dev.puttsmith.dsl;

/** New text for a span. */
public record Replacement(Span span, String text) {}
