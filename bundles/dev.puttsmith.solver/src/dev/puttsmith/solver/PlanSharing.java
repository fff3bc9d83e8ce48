package dev.puttsmith.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** For each square that has no plan, the nearest one that has, along the ground. */
final class PlanSharing {
  private final int[] owners;
  private final int[] steps;
  private final Map<Integer, List<Integer>> sharers = new HashMap<>();

  PlanSharing(LieGrid lieGrid, List<Integer> planned) {
    owners = new int[lieGrid.size()];
    steps = new int[lieGrid.size()];
    Arrays.fill(owners, -1);
    planned.forEach(square -> owners[square] = square);
    Deque<Integer> front = new ArrayDeque<>(planned);
    while (!front.isEmpty()) {
      int square = front.remove();
      for (int next : lieGrid.neighbours(square)) {
        if (owners[next] < 0) {
          owners[next] = owners[square];
          steps[next] = steps[square] + 1;
          sharers.computeIfAbsent(owners[next], owner -> new ArrayList<>()).add(next);
          front.add(next);
        }
      }
    }
  }

  /** -1 where no planned square can be rolled to. */
  int ownerOf(int square) {
    return owners[square];
  }

  int stepsFrom(int square) {
    return steps[square];
  }

  List<Integer> sharersOf(int planned) {
    return sharers.getOrDefault(planned, List.of());
  }
}
