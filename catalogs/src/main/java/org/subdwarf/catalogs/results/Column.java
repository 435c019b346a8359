package org.subdwarf.catalogs.results;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.gaia.Posterior;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnInfo;

/** Every column of a result, defined once for files, TAP_SCHEMA, the portal and the manual. */
public enum Column {
  ID(
      String.class,
      "",
      "meta.id;meta.main",
      "The star's designation, from the position of its stamp",
      Result::id),
  RUN_ID(String.class, "", "meta.id.parent", "The run that gave this row", r -> r.origin().runId()),
  INPUT_ROW(
      Integer.class,
      "",
      "meta.record",
      "The star's row among the run's targets, from 1",
      r -> r.row() + 1),
  NAME(
      String.class,
      "",
      "meta.id",
      "The name that the star was given by, if any",
      r -> r.target().name()),
  SOURCE_ID(
      Long.class, "", "meta.id.cross", "Gaia DR3 source_id", Cells.gaia(GaiaSource::sourceId)),
  OBJID(Long.class, "", "meta.id.cross", "SDSS objID", Cells.sdss(SdssObject::objId)),
  RA(
      Double.class,
      "deg",
      "pos.eq.ra;meta.main",
      "ICRS right ascension of the stamp's centre, at the SDSS epoch",
      Cells.centre(SkyPosition::raDeg)),
  DEC(
      Double.class,
      "deg",
      "pos.eq.dec;meta.main",
      "ICRS declination of the stamp's centre, at the SDSS epoch",
      Cells.centre(SkyPosition::decDeg)),
  GLON(
      Double.class,
      "deg",
      "pos.galactic.lon",
      "Galactic longitude",
      Cells.centre(SkyPosition::galacticLongitudeDeg)),
  GLAT(
      Double.class,
      "deg",
      "pos.galactic.lat",
      "Galactic latitude",
      Cells.centre(SkyPosition::galacticLatitudeDeg)),
  SDSS_RUN(
      Integer.class,
      "",
      "meta.id;obs.field",
      "SDSS imaging run of the stamp",
      Cells.field(Field::run)),
  SDSS_CAMCOL(
      Integer.class,
      "",
      "meta.id;instr.det",
      "SDSS camera column of the stamp",
      Cells.field(Field::camcol)),
  SDSS_FIELD(
      Integer.class, "", "meta.id;obs.field", "SDSS field of the stamp", Cells.field(Field::field)),
  PARALLAX(
      Double.class,
      "mas",
      "pos.parallax.trig",
      "Gaia parallax",
      Cells.gaia(g -> g.astrometry().parallaxMas())),
  PARALLAX_ERROR(
      Float.class,
      "mas",
      "stat.error;pos.parallax.trig",
      "Standard error of the parallax",
      Cells.gaia(g -> g.astrometry().parallaxErrorMas())),
  RUWE(
      Float.class,
      "",
      "stat.error",
      "Gaia's renormalised unit weight error",
      Cells.gaia(g -> g.astrometry().ruwe())),
  PMRA(
      Double.class,
      "mas/yr",
      "pos.pm;pos.eq.ra",
      "Gaia proper motion in right ascension, times cos(dec)",
      Cells.gaia(GaiaSource::pmRaMasYr)),
  PMDEC(
      Double.class,
      "mas/yr",
      "pos.pm;pos.eq.dec",
      "Gaia proper motion in declination",
      Cells.gaia(GaiaSource::pmDecMasYr)),
  PHOT_G_MEAN_MAG(
      Float.class,
      "mag",
      "phot.mag;em.opt",
      "Gaia G magnitude",
      Cells.gaia(g -> g.astrometry().gMag())),
  BP_RP(
      Float.class,
      "mag",
      "phot.color;em.opt.B;em.opt.R",
      "Gaia BP-RP colour",
      Cells.gaia(GaiaSource::bpRp)),
  ABS_G(
      Float.class,
      "mag",
      "phys.magAbs;em.opt",
      "Absolute G magnitude from the parallax, not corrected for extinction",
      Cells.gaia(g -> g.astrometry().absoluteG())),

  STATUS(
      String.class,
      "",
      "meta.code.status",
      "ok, or why there is no score: bad_position, outside_sdss, not_clean, no_source, saturated, bad_pixels or unavailable",
      r -> r.status().key()),
  STATUS_REASON(
      String.class, "", "meta.note", "The particulars of a status other than ok", Result::reason),
  FLAGS(
      String.class,
      "",
      "meta.code.qual",
      Stream.of(Flag.values())
          .map(Flag::key)
          .collect(Collectors.joining(", ", "Cautions, comma-separated: ", "")),
      r -> StarRow.flagsCell(r.flags())),
  P_HOT(
      Float.class,
      "",
      "stat.probability",
      "Stage 1: probability of a hot subdwarf, O star or white dwarf",
      Cells.score(Score::pHot)),
  P_SD(
      Float.class,
      "",
      "stat.probability",
      "Stage 2: probability of a subdwarf, given hot; null where p_hot is negligible",
      Cells.stage(2, s -> s.probabilities()[0])),
  P_O(
      Float.class,
      "",
      "stat.probability",
      "Stage 2: probability of an O star, given hot",
      Cells.stage(2, s -> s.probabilities()[1])),
  P_WD(
      Float.class,
      "",
      "stat.probability",
      "Stage 2: probability of a white dwarf, given hot",
      Cells.stage(2, s -> s.probabilities()[2])),
  P_SUBDWARF(
      Float.class,
      "",
      "stat.probability",
      "p_hot times p_sd: probability of a hot subdwarf from images alone",
      Cells.score(Score::pSubdwarf)),
  PREDICTED_CLASS(
      String.class,
      "",
      "src.class",
      "The two stages' verdict from images alone: hot_subdwarf, o_star, white_dwarf or other",
      Cells.score(s -> s.predictedClass().key())),
  S1_ALEATORIC_SOFTMAX(1, "aleatoric", "softmax", Uncertainties::aleatoricSoftmax),
  S1_EPISTEMIC_SOFTMAX(1, "epistemic", "softmax", Uncertainties::epistemicSoftmax),
  S1_ALEATORIC_SOFTPLUS(1, "aleatoric", "softplus", Uncertainties::aleatoricSoftplus),
  S1_EPISTEMIC_SOFTPLUS(1, "epistemic", "softplus", Uncertainties::epistemicSoftplus),
  S2_ALEATORIC_SOFTMAX(2, "aleatoric", "softmax", Uncertainties::aleatoricSoftmax),
  S2_EPISTEMIC_SOFTMAX(2, "epistemic", "softmax", Uncertainties::epistemicSoftmax),
  S2_ALEATORIC_SOFTPLUS(2, "aleatoric", "softplus", Uncertainties::aleatoricSoftplus),
  S2_EPISTEMIC_SOFTPLUS(2, "epistemic", "softplus", Uncertainties::epistemicSoftplus),
  P_SUBDWARF_GAIA(
      Float.class,
      "",
      "stat.probability",
      "p_subdwarf updated by Gaia's parallax and G magnitude; null without them",
      Cells.posterior(Posterior::subdwarf)),
  PARALLAX_QUALITY(
      String.class,
      "",
      "meta.code.qual;pos.parallax",
      "good, weak (under 3 sigma), suspect (RUWE over 1.4) or none",
      Cells.gaia(g -> g.astrometry().quality().key())),
  CANDIDATE(
      Boolean.class,
      "",
      "meta.code",
      "Whether p_subdwarf_gaia, or else p_subdwarf, is at least 0.5",
      r -> r.verdict().candidate()),
  HIGH_CONFIDENCE(
      Boolean.class,
      "",
      "meta.code.qual",
      "A candidate without flags that meets the high-confidence rule of Wu et al. 2025, has p_subdwarf_gaia above 0.95 or null, and is not known_other",
      Result::highConfidence),
  MAG_U(Band.U, "em.opt.U"),
  MAG_G(Band.G, "em.opt.B"),
  MAG_R(Band.R, "em.opt.R"),
  MAG_I(Band.I, "em.opt.I"),
  MAG_Z(Band.Z, "em.opt.I"),
  NOVELTY(
      String.class,
      "",
      "meta.code",
      "known, known_other (a spectrum says that it is something else), earlier_candidate, new, or unchecked when a catalogue was not consulted",
      r -> r.novelty().kind().key()),
  NOVELTY_SOURCE(
      String.class,
      "",
      "meta.ref",
      "The catalogue that lists the star, or those that were not consulted",
      r -> r.novelty().source()),
  KNOWN_TYPE(
      String.class,
      "",
      "src.spType",
      "The star's type in that catalogue",
      r -> r.novelty().knownType()),
  IN_TRAINING(
      Boolean.class,
      "",
      "meta.code",
      "Whether the model learnt from this star",
      Result::inTraining),
  MODEL_HASH(
      String.class,
      "",
      "meta.version",
      "Identifies the model file that gave the scores",
      r -> r.origin().modelHash()),
  SIMULATED(
      Boolean.class,
      "",
      "meta.code",
      "Whether the star comes from a simulated sky",
      r -> r.origin().simulated());

  private static final List<Column> ALL = List.of(values());

  private final String key = name().toLowerCase(Locale.ROOT);
  private final Class<?> type;
  private final String unit;
  private final String ucd;
  private final String description;
  private final Cells.Cell<Result> cell;

  Column(Class<?> type, String unit, String ucd, String description, Cells.Cell<Result> cell) {
    this.type = type;
    this.unit = unit;
    this.ucd = ucd;
    this.description = description;
    this.cell = cell;
  }

  Column(int stage, String kind, String function, Cells.Cell<Uncertainties> cell) {
    this(
        Float.class,
        "",
        "stat.variance",
        "Stage " + stage + ": " + kind + " uncertainty of the predicted class, by " + function,
        Cells.stage(stage, s -> cell.of(s.uncertainties())));
  }

  Column(Band band, String spectrumUcd) {
    this(
        Float.class,
        "mag",
        "phot.mag;" + spectrumUcd,
        "SDSS " + band.letter() + " magnitude, measured on the stamp",
        Cells.magnitude(band));
  }

  /** The column's name in tables. */
  public String key() {
    return key;
  }

  /** Empty if it has none. */
  public String unit() {
    return unit;
  }

  public String description() {
    return description;
  }

  /** Whether it is added to a user's table; the others describe the star in published tables. */
  public boolean addedToInput() {
    return compareTo(STATUS) >= 0;
  }

  public ColumnInfo info() {
    ColumnInfo info = new ColumnInfo(key, type, description);
    info.setUnitString(unit.isEmpty() ? null : unit);
    info.setUCD(ucd);
    return info;
  }

  public static List<ColumnInfo> infos() {
    return ALL.stream().map(Column::info).toList();
  }

  static Object[] cells(Result result) {
    Object[] cells = new Object[ALL.size()];
    for (Column column : ALL) {
      Object value = column.cell.of(result);
      if (value instanceof Double number && (number.isNaN() || column.type == Float.class)) {
        value = number.isNaN() ? null : Float.valueOf(number.floatValue());
      }
      if (value != null) {
        cells[column.ordinal()] = value;
      }
    }
    return cells;
  }
}
