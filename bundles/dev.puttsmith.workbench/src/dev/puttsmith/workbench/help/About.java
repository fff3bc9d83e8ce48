package dev.puttsmith.workbench.help;

import dev.puttsmith.workbench.session.Folders;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.window.Words;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** Says which build this is and where it keeps its files: what a bug report needs. */
public final class About {
  @Execute
  void run(Shell shell, Look look, Folders folders) {
    String about =
        String.join(
            "\n",
            "Puttsmith " + FrameworkUtil.getBundle(About.class).getVersion(),
            "A workbench for designing mini-golf courses.",
            "",
            "Java " + Runtime.version() + ", SWT " + SWT.getVersion() + " on " + SWT.getPlatform(),
            "Settings: " + folders.settings(),
            "Log: " + Platform.getLogFileLocation());
    new MessageDialog(
        shell, "About Puttsmith", null, Words.literal(about), MessageDialog.NONE, 0, "Close") {
      @Override
      public Image getImage() {
        return look.icon("puttsmith");
      }
    }.open();
  }
}
