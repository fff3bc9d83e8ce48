package dev.puttsmith.dsl.compile;

import dev.puttsmith.model.golf.MDeclaration;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * The file that holds a part of a model. Tiles, pieces and gear count wherever they are in scope.
 */
public interface ModelFile {
  static ModelFile of(EObject part) {
    return (ModelFile) part.eResource();
  }

  Path file();

  /** The folder within which this file may name art, beside its own. */
  Path projectFolder();

  /** The declarations of one kind in this file and in those that it sees, nearest first. */
  <T extends MDeclaration> Stream<T> inScope(Class<T> kind);
}
