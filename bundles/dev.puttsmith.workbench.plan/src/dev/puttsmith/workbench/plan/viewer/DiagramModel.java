package dev.puttsmith.workbench.plan.viewer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * The models of all that a viewer shows. Every edit makes new records, but an edit part must
 * outlast the drag that changes it; so each model keeps its place, such as "the second device", and
 * takes the record that now stands there.
 */
final class DiagramModel extends DistinctValue<List<DiagramModel.ElementModel>> {
  /** Tells its edit part when, and only when, its element has changed. */
  static final class ElementModel extends DistinctValue<Object> {
    ElementModel(Object element) {
      super(element);
    }
  }

  DiagramModel() {
    super(List.of());
  }

  /** The last element is on top. */
  void show(List<?> elements) {
    Map<Class<?>, Queue<ElementModel>> free = new HashMap<>();
    for (ElementModel model : getValue()) {
      free.computeIfAbsent(model.getValue().getClass(), kind -> new ArrayDeque<>()).add(model);
    }
    List<ElementModel> models = new ArrayList<>();
    for (Object element : elements) {
      Queue<ElementModel> ofItsKind = free.getOrDefault(element.getClass(), new ArrayDeque<>());
      ElementModel model = ofItsKind.isEmpty() ? new ElementModel(element) : ofItsKind.remove();
      model.setValue(element);
      models.add(model);
    }
    setValue(models);
  }
}
