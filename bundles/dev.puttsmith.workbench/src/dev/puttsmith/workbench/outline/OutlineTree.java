package dev.puttsmith.workbench.outline;

import dev.puttsmith.dsl.OutlineNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file's outline, with its lines identified by position so that they survive an edit. */
record OutlineTree(List<OutlineNode> roots) {
  static final OutlineTree EMPTY = new OutlineTree(List.of());

  /** A line, as the index to take at each level. */
  record Position(List<Integer> indices) {
    static final Position TOP = new Position(List.of());

    Position child(int index) {
      return new Position(Stream.concat(indices.stream(), Stream.of(index)).toList());
    }

    Position parent() {
      return new Position(indices.subList(0, indices.size() - 1));
    }
  }

  OutlineNode nodeAt(Position position) {
    return nodesBelow(position.parent()).get(position.indices().get(position.indices().size() - 1));
  }

  List<Position> childrenOf(Position position) {
    return IntStream.range(0, nodesBelow(position).size()).mapToObj(position::child).toList();
  }

  /** The innermost line whose text holds the caret. */
  Optional<Position> around(int caret) {
    return around(caret, Position.TOP);
  }

  /** Whether the two look the same, wherever their text has moved to. */
  boolean looksLike(OutlineTree other) {
    return wordsOf(roots).equals(wordsOf(other.roots));
  }

  private Optional<Position> around(int caret, Position within) {
    return childrenOf(within).stream()
        .filter(child -> nodeAt(child).span().touches(caret))
        .findFirst()
        .map(child -> around(caret, child).orElse(child));
  }

  private List<OutlineNode> nodesBelow(Position position) {
    List<OutlineNode> nodes = roots;
    for (int index : position.indices()) {
      nodes = index < nodes.size() ? nodes.get(index).children() : List.of();
    }
    return nodes;
  }

  private static List<List<?>> wordsOf(List<OutlineNode> nodes) {
    return nodes.stream()
        .<List<?>>map(
            node -> List.of(node.kind(), node.label(), node.detail(), wordsOf(node.children())))
        .toList();
  }
}
