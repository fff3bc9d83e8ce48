package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.Replacement;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.text.IDocument;

/** One open file: its text, its one undo history and its dirty state. */
public interface GolfDocument {
  Path file();

  /** The text, for text viewers. All else changes it by whole steps. */
  IDocument text();

  /** Makes replacements in the present text, given in its order, as one undo step. */
  void replace(List<Replacement> replacements);

  IObservableValue<Boolean> dirty();

  boolean canUndo();

  boolean canRedo();

  void undo();

  void redo();
}
