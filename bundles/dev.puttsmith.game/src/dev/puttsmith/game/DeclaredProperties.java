package dev.puttsmith.game;

/**
 * The properties of a declaration that is no hole and no piece.
 *
 * @param kind its keyword, such as "tile"
 */
public record DeclaredProperties(String kind, String name, PropertyMap properties) {}
