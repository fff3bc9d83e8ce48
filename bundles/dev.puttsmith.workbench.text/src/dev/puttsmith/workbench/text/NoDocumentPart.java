package dev.puttsmith.workbench.text;

import jakarta.annotation.PostConstruct;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Stands in for the tabs while no file is open. */
public final class NoDocumentPart {
  @PostConstruct
  void create(Composite parent) {
    GridLayoutFactory.fillDefaults().margins(24, 24).applyTo(parent);
    Label advice = new Label(parent, SWT.WRAP | SWT.CENTER);
    advice.setText(
        "No file is open.\n\nChoose one in Project, or start a new hole from the File menu.");
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, true).applyTo(advice);
  }
}
