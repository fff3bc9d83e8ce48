package dev.puttsmith.workbench.core;

import java.nio.file.Path;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.text.IDocument;

/** One open file: its text, its one undo history and its dirty state. */
public interface GolfDocument {
  Path file();

  /** The text, for text viewers. All else changes it through {@link Workspace#apply}. */
  IDocument text();

  IObservableValue<Boolean> dirty();

  boolean canUndo();

  boolean canRedo();

  void undo();

  void redo();
}
