package dev.puttsmith.workbench.plan.site;

/**
 * A hole or a feature that can be selected and dragged on a site.
 *
 * @param index among the layout's holes, or the site's features
 */
record SiteItem(boolean hole, int index) {
  static SiteItem ofHole(int index) {
    return new SiteItem(true, index);
  }

  static SiteItem ofFeature(int index) {
    return new SiteItem(false, index);
  }
}
