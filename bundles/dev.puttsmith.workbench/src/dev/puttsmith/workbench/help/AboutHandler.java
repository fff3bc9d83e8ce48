package dev.puttsmith.workbench.help;

import dev.puttsmith.workbench.core.UserFolders;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import org.eclipse.core.runtime.Platform;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Shell;
import org.osgi.framework.FrameworkUtil;

/** Says which build this is and where it keeps its files: what a bug report needs. */
public final class AboutHandler {
  @Execute
  void run(Shell shell, UiTheme look, UserFolders folders) {
    String about =
        String.join(
            "\n",
            "Puttsmith " + FrameworkUtil.getBundle(AboutHandler.class).getVersion(),
            "A workbench for designing mini-golf courses.",
            "",
            "Java " + Runtime.version() + ", SWT " + SWT.getVersion() + " on " + SWT.getPlatform(),
            "Settings: " + folders.settings(),
            "Log: " + Platform.getLogFileLocation());
    new MessageDialog(
        shell, "About Puttsmith", null, UiTexts.literal(about), MessageDialog.NONE, 0, "Close") {
      @Override
      public Image getImage() {
        return look.icon("puttsmith");
      }
    }.open();
  }
}
