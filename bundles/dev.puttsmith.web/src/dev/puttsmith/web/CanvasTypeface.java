package dev.puttsmith.web;

import dev.puttsmith.mesh.Typeface;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSByRef;

/** The browser's fonts, through a canvas. */
final class CanvasTypeface implements Typeface {
  @Override
  public double widthOf(String line) {
    return measure(line);
  }

  @Override
  public byte[] draw(String line, double size, double baseline, int width, int height) {
    byte[] ink = new byte[width * height];
    fill(ink, line, size, baseline, width, height);
    return ink;
  }

  @JSBody(
      params = "line",
      script =
          """
          var pen = document.createElement('canvas').getContext('2d');
          pen.font = 'bold 100px sans-serif';
          return pen.measureText(line).width / 100;
          """)
  private static native double measure(String line);

  /** The line is isolated, so that it runs the way of its own first letter. */
  @JSBody(
      params = {"ink", "line", "size", "baseline", "width", "height"},
      script =
          """
          var canvas = document.createElement('canvas');
          canvas.width = width;
          canvas.height = height;
          var pen = canvas.getContext('2d');
          pen.font = 'bold ' + size + 'px sans-serif';
          pen.textAlign = 'center';
          pen.fillText('\\u2068' + line + '\\u2069', width / 2, baseline);
          var rgba = pen.getImageData(0, 0, width, height).data;
          for (var i = 0; i < ink.length; i++) {
            ink[i] = rgba[4 * i + 3];
          }
          """)
  private static native void fill(
      @JSByRef byte[] ink, String line, double size, double baseline, int width, int height);
}
