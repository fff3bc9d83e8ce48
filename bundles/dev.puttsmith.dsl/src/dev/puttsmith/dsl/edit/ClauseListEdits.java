package dev.puttsmith.dsl.edit;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * Edits the clauses of one kind in a block, which correspond in order to a list of values. Only the
 * clauses whose values differ are touched.
 */
abstract class ClauseListEdits<C extends EObject, T> {
  final TextRewrite rewrite;

  ClauseListEdits(TextRewrite rewrite) {
    this.rewrite = rewrite;
  }

  /** The text of a new clause. */
  abstract String write(T value);

  abstract void change(C clause, T now, T wanted);

  /** Adds a clause after all that there are. */
  abstract void append(String text);

  void remove(C clause) {
    rewrite.remove(clause);
  }

  /**
   * Makes the clauses read as the wanted values.
   *
   * @param rescaled whether lengths with a unit now mean something else, also in equal values
   */
  final void edit(List<C> written, List<T> now, List<T> wanted, boolean rescaled) {
    List<C> clauses = new ArrayList<>(written);
    List<T> present = new ArrayList<>(now);
    if (ListDiff.onlyDrops(present, wanted)) {
      dropUnwanted(clauses, present, wanted);
    }
    ListDiff diff = ListDiff.of(present, wanted);
    List<C> kept = diff.paired(clauses);
    List<T> olds = diff.paired(present);
    List<T> targets = diff.paired(wanted);
    for (int i = 0; i < kept.size(); i++) {
      if (rescaled || !olds.get(i).equals(targets.get(i))) {
        change(kept.get(i), olds.get(i), targets.get(i));
      }
    }
    diff.unpaired(clauses).forEach(this::remove);
    for (T added : diff.unpaired(wanted)) {
      if (diff.tail() == 0) {
        append(write(added));
      } else {
        rewrite.addBefore(clauses.get(diff.head()), write(added));
      }
    }
  }

  /** However far apart they are, so that those between keep their own lines and comments. */
  private void dropUnwanted(List<C> clauses, List<T> present, List<T> wanted) {
    for (int i = 0; i < present.size(); i++) {
      while (i < present.size() && (i >= wanted.size() || !present.get(i).equals(wanted.get(i)))) {
        present.remove(i);
        remove(clauses.remove(i));
      }
    }
  }
}
