package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** In a long form, the rows of a part show only once its heading has been clicked. */
final class FoldedParts {
  /** A form with no more rows starts with all its parts open. */
  private static final int SHORT = 40;

  private final Set<String> toggled = new HashSet<>();
  private boolean folded;

  void startOn(FormSubject subject) {
    toggled.clear();
    folded = subject.fields().size() > SHORT;
  }

  void toggle(DeclarationField heading) {
    if (!toggled.remove(heading.row().key())) {
      toggled.add(heading.row().key());
    }
  }

  boolean isOpen(DeclarationField heading) {
    return folded == toggled.contains(heading.row().key());
  }

  List<FormField> shownOf(FormSubject subject) {
    List<String> shut = new ArrayList<>();
    List<FormField> shown = new ArrayList<>();
    for (FormField field : subject.fields()) {
      if (!(field instanceof DeclarationField declared)) {
        shown.add(field);
      } else if (shut.stream().noneMatch(declared.row().key()::startsWith)) {
        shown.add(field);
        if (field.kind() == FormRow.Kind.HEADING && !isOpen(declared)) {
          shut.add(declared.row().key());
        }
      }
    }
    return shown;
  }
}
