package dev.puttsmith.workbench.export;

import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.core.di.annotations.Execute;

/** Opens the export dialog. */
public final class ExportHandler {
  @Execute
  void run(IEclipseContext context) {
    ContextInjectionFactory.make(ExportDialog.class, context).open();
  }
}
