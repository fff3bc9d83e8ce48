package dev.puttsmith.model;

import java.util.Optional;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Reads the annotation that the head of {@code golf.ecore} describes. */
public final class ModelAnnotations {
  static final String SOURCE = "golf";

  private ModelAnnotations() {}

  public static Optional<String> detail(EModelElement element, String key) {
    return Optional.ofNullable(EcoreUtil.getAnnotation(element, SOURCE, key));
  }
}
