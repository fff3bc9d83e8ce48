package dev.puttsmith.workbench.text;

import org.eclipse.jface.text.source.ISharedTextColors;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.RGB;

/** JFace asks for a pool of colours, though they no longer need disposing of. */
final class SharedColourPool implements ISharedTextColors {
  @Override
  public Color getColor(RGB rgb) {
    return new Color(rgb);
  }

  @Override
  public void dispose() {}
}
