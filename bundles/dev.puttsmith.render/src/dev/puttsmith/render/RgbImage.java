package dev.puttsmith.render;

/** Pixels read back: red, green and blue bytes, row by row from the top, without padding. */
public record RgbImage(int width, int height, byte[] rgb) {}
