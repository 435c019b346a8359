package org.subdwarf.catalogs.novelty;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.match.Radii;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Together;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.vo.http.WebClient;

/**
 * Weighs what the catalogues say of stars. A star is new only if every one of them was consulted.
 */
public final class NoveltyCheck {
  private static final List<Published> CANDIDATE_LISTS =
      List.of(Published.CULPAN_CANDIDATES, Published.WU_2025);

  private final PublishedCatalogues published;
  private final Simbad simbad;
  private final double radiusArcsec;

  public NoveltyCheck(Services services, PublishedCatalogues published) {
    this.published = published;
    this.radiusArcsec = Radii.arcsec(services.settings(), "match.novelty-arcsec");
    this.simbad = new Simbad(services, radiusArcsec);
  }

  /** One answer for each target, in order. */
  public List<Novelty> check(List<Target> stars, List<KnownCatalogue> imported) throws IOException {
    if (stars.stream().allMatch(star -> star.centre() == null)) {
      return Collections.nCopies(stars.size(), Novelty.UNCHECKED);
    }
    // In order of authority. Culpan's list supersedes Geier's, from which it dropped impostors.
    List<WebClient.Attempt<Evidence>> sources = new ArrayList<>();
    sources.add(() -> consult(Published.CULPAN_KNOWN, stars));
    imported.forEach(catalogue -> sources.add(() -> listed(catalogue, stars, false)));
    sources.add(() -> simbad.consult(stars));
    sources.add(() -> consult(Published.GEIER_2020, stars));
    sources.add(() -> consult(Published.GEIER_2017, stars));
    CANDIDATE_LISTS.forEach(catalogue -> sources.add(() -> consult(catalogue, stars)));
    List<Evidence> evidence = Together.map(sources, WebClient.Attempt::run);
    return IntStream.range(0, stars.size())
        .mapToObj(star ->
            stars.get(star).centre() == null
                ? Novelty.UNCHECKED
                : weigh(evidence.stream().flatMap(source -> source.on(star).stream()).toList()))
        .toList();
  }

  /** Has the next check ask the catalogues that have just failed, too. */
  public void forgetFailures() {
    simbad.forgetFailure();
    published.forgetFailures();
  }

  private Evidence consult(Published catalogue, List<Target> stars) throws IOException {
    boolean candidates = CANDIDATE_LISTS.contains(catalogue);
    return published
        .ifAvailable(catalogue)
        .map(known -> listed(known, stars, candidates))
        .orElseGet(() -> Evidence.missing(catalogue.title()));
  }

  private Evidence listed(KnownCatalogue catalogue, List<Target> stars, boolean candidates) {
    return star ->
        catalogue
            .find(stars.get(star), radiusArcsec)
            .map(entry ->
                candidates
                    ? new Novelty(Novelty.Kind.EARLIER_CANDIDATE, catalogue.name(), null)
                    : new Novelty(
                        SpectralTypes.inSubdwarfList(entry.type()),
                        catalogue.name(),
                        entry.type()));
  }

  /** A spectrum outweighs a candidacy, which stands only if no catalogue of spectra was missed. */
  private static Novelty weigh(List<Novelty> said) {
    List<String> missed =
        said.stream()
            .filter(one -> one.kind() == Novelty.Kind.UNCHECKED)
            .map(one -> String.valueOf(one.source()))
            .toList();
    boolean spectraConsulted =
        CANDIDATE_LISTS.stream().map(Published::title).toList().containsAll(missed);
    return said.stream()
        .filter(one -> one.kind() != Novelty.Kind.UNCHECKED)
        .filter(one -> spectraConsulted || one.kind() != Novelty.Kind.EARLIER_CANDIDATE)
        .filter(one -> missed.isEmpty() || one.kind() != Novelty.Kind.NEW)
        .min(
            Comparator.comparing((Novelty one) -> one.kind() == Novelty.Kind.NEW)
                .thenComparing(one -> one.kind() == Novelty.Kind.EARLIER_CANDIDATE))
        .orElseGet(() ->
            missed.isEmpty()
                ? new Novelty(Novelty.Kind.NEW, null, null)
                : new Novelty(Novelty.Kind.UNCHECKED, String.join(", ", missed), null));
  }
}
