package org.subdwarf.catalogs.local;

/** A catalogue that may list a star of a local archive. Each entry has a type, perhaps empty. */
public enum Listing {
  /** Culpan et al. (2022), with a spectral class such as sdB or PG1159. */
  CULPAN_KNOWN,
  CULPAN_CANDIDATE,
  /** With a spectral class. */
  GEIER_2017,
  /** With a spectral class. */
  GEIER_2020,
  WU_2025,
  /** With an object type such as CV*, HS* or QSO, and after a blank perhaps a spectral type. */
  SIMBAD,
  /** A star with an SDSS spectrum, with its subclass such as O, B9, A0 or WD. */
  SDSS_SPECTRUM,
  /** The horizontal-branch stars of Xue et al. (2008). */
  XUE_2008
}
