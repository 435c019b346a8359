package org.subdwarf.portal.vo;

import java.util.List;
import org.subdwarf.vo.tap.QueryExample;

/** The queries that TAP clients and the portal offer. */
public final class Examples {
  public static final List<QueryExample> ALL =
      List.of(
          new QueryExample(
              "Best new candidates",
              "High-confidence candidates that no catalogue lists, brightest first.",
              """
              SELECT TOP 100 id, ra, dec, mag_g, p_subdwarf, p_subdwarf_gaia
              FROM subdwarf.candidates
              WHERE high_confidence = 1 AND novelty = 'new'
              ORDER BY mag_g\
              """),
          new QueryExample(
              "Cone search",
              "Candidates within 30 degrees of a position, nearest first.",
              """
              SELECT id, ra, dec, p_subdwarf, DISTANCE(POINT('ICRS', ra, dec), POINT('ICRS', 180, 30)) AS separation
              FROM subdwarf.candidates
              WHERE 1 = CONTAINS(POINT('ICRS', ra, dec), CIRCLE('ICRS', 180, 30, 30))
              ORDER BY separation\
              """),
          new QueryExample(
              "Hertzsprung-Russell diagram",
              "Colour and absolute magnitude of the classified stars that have a good parallax.",
              """
              SELECT id, bp_rp, abs_g, predicted_class, candidate
              FROM subdwarf.classifications
              WHERE status = 'ok' AND parallax_quality = 'good'\
              """),
          new QueryExample(
              "Where Gaia overrules the images",
              "Stars that look like subdwarfs but whose parallax says otherwise.",
              """
              SELECT id, p_subdwarf, p_subdwarf_gaia, abs_g, parallax_quality
              FROM subdwarf.classifications
              WHERE p_subdwarf >= 0.5 AND p_subdwarf_gaia < 0.5
              ORDER BY p_subdwarf DESC\
              """),
          new QueryExample(
              "What became of the targets",
              "The stars of each run, counted by status.",
              """
              SELECT r.run_id, r.title, c.status, COUNT(*) AS stars
              FROM subdwarf.classifications AS c
              JOIN subdwarf.runs AS r ON r.run_id = c.run_id
              GROUP BY r.run_id, r.title, c.status
              ORDER BY 1, 4 DESC\
              """),
          new QueryExample(
              "Close neighbours",
              "Other classified stars within an arcminute of a candidate. An uploaded table is cross-matched in the same way.",
              """
              SELECT a.id, b.id AS neighbour, b.predicted_class
              FROM subdwarf.candidates AS a
              JOIN subdwarf.classifications AS b
                ON 1 = CONTAINS(POINT('ICRS', b.ra, b.dec), CIRCLE('ICRS', a.ra, a.dec, 1.0 / 60))
              WHERE a.id <> b.id\
              """),
          new QueryExample(
              "Sky density",
              "Candidates in each HEALPix cell of order 3, about 54 square degrees.",
              """
              SELECT ivo_healpix_index(3, ra, dec) AS hpx3, COUNT(*) AS candidates
              FROM subdwarf.candidates
              GROUP BY hpx3\
              """));

  private Examples() {}
}
