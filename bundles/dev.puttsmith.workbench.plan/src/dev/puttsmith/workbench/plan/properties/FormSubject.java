package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.DeclarationForm;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a form is about: something in the shown hole, the declaration at the caret, or nothing.
 *
 * @param identity equal for as long as what was being typed is still meant for it
 * @param folder where the paths in its entries start
 */
record FormSubject(
    Object identity,
    String heading,
    List<? extends FormField> fields,
    boolean editable,
    Path folder,
    Optional<ShownHole> shown) {
  static final FormSubject NONE =
      new FormSubject(
          "",
          "Choose something in Project or Outline, or click on the plan.",
          List.of(),
          false,
          Path.of(""),
          Optional.empty());

  private static final String STALE = "Read-only until the syntax error is fixed";

  static FormSubject of(WorkbenchSelection selection, Workspace workspace) {
    if (selection.holeChosen().getValue()) {
      return selection
          .hole()
          .getValue()
          .map(shown -> of(shown, selection.pick().getValue(), workspace))
          .orElse(NONE);
    }
    return selection
        .document()
        .getValue()
        .map(front -> workspace.snapshots().getValue().get(front.file()))
        .map(file -> of(file, selection.caret().getValue()))
        .orElse(NONE);
  }

  private static FormSubject of(ShownHole shown, HolePick pick, Workspace workspace) {
    PropertyForm form = PropertyForm.of(shown.hole(), shown.piece(), pick);
    List<FormField> fields = new ArrayList<>(form.entries());
    if (shown.piece().isEmpty()
        && pick.devices().isEmpty()
        && pick.cells().isEmpty()
        && pick.landmark().isEmpty()) {
      fields.addAll(
          fields.size() - 1 - 2 * shown.hole().properties().values().size(),
          conditionsOf(shown, workspace.snapshots().getValue().values()));
    }
    return new FormSubject(
        List.of(shown.id(), pick.devices(), pick.landmark(), pick.cells()),
        shown.stale() ? STALE : form.heading(),
        fields,
        !shown.stale(),
        shown.source().snapshot().projectFolder(),
        Optional.of(shown));
  }

  /**
   * A hole's physics and theme, which are written as a declaration's are. Its whole form would be
   * too slow to make at each stroke.
   */
  private static List<DeclarationField> conditionsOf(
      ShownHole shown, Collection<Snapshot> project) {
    return Stream.of(OutlineNode.Kind.PHYSICS, OutlineNode.Kind.THEME)
        .map(
            kind -> {
              boolean physics = kind == OutlineNode.Kind.PHYSICS;
              String key = kind.name().toLowerCase(Locale.ROOT);
              List<String> names =
                  Stream.concat(
                          physics ? Stream.of("", "toy", "real") : Stream.of(""),
                          project.stream()
                              .flatMap(file -> file.outline().stream())
                              .filter(node -> node.kind() == kind)
                              .map(OutlineNode::label))
                      .distinct()
                      .toList();
              FormRow row =
                  new FormRow(
                      key,
                      FormRow.Kind.CHOICE,
                      UiTexts.capitalised(key),
                      "",
                      "Empty for that of its course",
                      physics ? shown.hole().physics().name() : shown.hole().theme().name(),
                      "",
                      names,
                      name ->
                          shown
                              .source()
                              .snapshot()
                              .editor()
                              .formAt(shown.source().span().offset())
                              .orElseThrow()
                              .row(key)
                              .orElseThrow()
                              .setter()
                              .to(name));
              return new DeclarationField(shown.id().file(), shown.source().span().offset(), row);
            })
        .toList();
  }

  /** Between declarations, it is the next one's. */
  private static FormSubject of(Snapshot file, int caret) {
    int offset =
        file.outline().stream()
            .map(OutlineNode::span)
            .filter(span -> span.end() >= caret)
            .findFirst()
            .or(
                () ->
                    file.outline().stream()
                        .map(OutlineNode::span)
                        .reduce((earlier, later) -> later))
            .map(Span::offset)
            .orElse(caret);
    return file.editor()
        .formAt(offset)
        .filter(form -> !Set.of("hole", "piece").contains(form.keyword()))
        .map(
            form ->
                of(
                    file,
                    form,
                    form.partAt(caret)
                        .filter(any -> form.keyword().equals("course"))
                        .filter(key -> key.matches("(site|standards).*"))
                        .orElse("")))
        .orElse(
            file.hasSyntaxError()
                ? new FormSubject("", STALE, List.of(), false, NONE.folder, Optional.empty())
                : NONE);
  }

  /**
   * A course's form is long, so of its site and its standards only the part with this key is shown.
   */
  private static FormSubject of(Snapshot file, DeclarationForm form, String part) {
    String of =
        form.row(part)
            .map(heading -> heading.label() + " of " + form.keyword())
            .orElse(UiTexts.capitalised(form.keyword()));
    return new FormSubject(
        List.of(file.file(), form.keyword(), form.name(), part),
        of + " " + form.name() + " · " + UiTexts.nameOf(file.file()),
        form.rows().stream()
            .filter(row -> row.key().startsWith(part) && !row.key().equals(part))
            .map(row -> new DeclarationField(file.file(), form.span().offset(), row))
            .toList(),
        true,
        file.file().getParent(),
        Optional.empty());
  }

  boolean isSameThingAs(FormSubject other) {
    return identity.equals(other.identity);
  }
}
