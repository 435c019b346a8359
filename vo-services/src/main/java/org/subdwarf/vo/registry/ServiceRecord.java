package org.subdwarf.vo.registry;

import java.time.Instant;
import java.util.List;

/**
 * What a registry is told of a service, beyond its capabilities and tables.
 *
 * @param email may be empty
 * @param subjects concepts of the IVOA's form of the Unified Astronomy Thesaurus
 * @param bibcode the paper that the service rests on
 * @param waveband from VODataService's vocabulary
 */
public record ServiceRecord(
    String identifier,
    String title,
    String shortName,
    String description,
    String publisher,
    String email,
    List<String> subjects,
    String bibcode,
    String waveband,
    Instant created) {}
