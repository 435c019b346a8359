package org.subdwarf.catalogs.demo;

import org.subdwarf.catalogs.local.ArchiveStar;

/** A simulated star: the truth, and what the archive says of it. */
public record DemoStar(StarKind kind, Trouble trouble, ArchiveStar listed) {}
