package dev.puttsmith.render;

/**
 * The coverage of each pixel, from 0 to 255, row by row from the top. A renderer keeps it for as
 * long as it is in each frame, so make it once.
 */
public record AlphaMask(int width, int height, byte[] coverage) {}
