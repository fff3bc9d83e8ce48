package dev.puttsmith.workbench.site;

/**
 * A hole or a feature that can be selected and dragged on a site.
 *
 * @param index among the layout's holes, or the site's features
 */
record Plot(boolean hole, int index) {
  static Plot ofHole(int index) {
    return new Plot(true, index);
  }

  static Plot ofFeature(int index) {
    return new Plot(false, index);
  }
}
