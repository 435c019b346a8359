package org.subdwarf.catalogs.frames;

/** How much of a stamp lies on its frame, from best to worst. */
enum Coverage {
  FULL,
  EDGE,
  NONE
}
