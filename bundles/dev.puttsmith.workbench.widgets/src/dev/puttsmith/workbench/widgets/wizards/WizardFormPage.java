package dev.puttsmith.workbench.widgets.wizards;

import dev.puttsmith.exchange.IoMessages;
import dev.puttsmith.workbench.widgets.DialogFields;
import java.io.IOException;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The one page of a wizard: labelled fields, checked as they are typed. */
public abstract class WizardFormPage extends WizardPage {
  protected WizardFormPage(String title, String description) {
    super(title, title, null);
    setDescription(description);
  }

  /** Fills a form of two columns. */
  protected abstract void fill(Composite form);

  /** Does the work; the wizard stays open if it fails, and says why. */
  protected abstract void finish() throws IOException;

  @Override
  public final void createControl(Composite parent) {
    Composite form = DialogFields.form(parent);
    form.setLayoutData(null);
    fill(form);
    setControl(form);
  }

  public final void open(Shell parent) {
    Wizard wizard =
        new Wizard() {
          @Override
          public boolean performFinish() {
            try {
              finish();
              return true;
            } catch (IOException failure) {
              setErrorMessage("It could not be made: " + IoMessages.reason(failure));
              return false;
            }
          }
        };
    wizard.setWindowTitle(getTitle());
    wizard.addPage(this);
    WizardDialog dialog = new WizardDialog(parent, wizard);
    dialog.setMinimumPageSize(480, 150);
    dialog.open();
  }
}
