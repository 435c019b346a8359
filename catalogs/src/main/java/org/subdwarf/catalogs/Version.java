package org.subdwarf.catalogs;

import java.util.ResourceBundle;

/** Subdwarf's version. */
public final class Version {
  public static final String CURRENT =
      ResourceBundle.getBundle("org.subdwarf.catalogs.version").getString("version");

  private Version() {}
}
