package org.subdwarf.catalogs.browse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.subdwarf.model.InputException;

class FilterTest {
  @Property(seed = "1", tries = 200)
  void aFilterSurvivesItsUrl(
      @ForAll Quantity quantity,
      @ForAll @DoubleRange(max = 180) @Scale(9) double start,
      @ForAll @DoubleRange(max = 180) @Scale(9) double width,
      @ForAll @net.jqwik.api.constraints.CharRange(from = ' ', to = 'ÿ') String run) {
    double low = quantity == Quantity.RA ? start : start - 90;
    Filter filter = Filter.NONE.with(quantity, new Range(low, low + width)).with(Filter.RUN, run);

    assertThat(Filter.parse(filter.query())).isEqualTo(filter);
    assertThat(filter.range(quantity)).isEqualTo(new Range(low + 0.0, low + width));
  }

  @ParameterizedTest
  @CsvSource({
    "p=0.9, 'p must be a range such as'",
    "p=NaN.., 'not ''NaN..'''",
    "g=1e999.., 'g must be a range'",
    "g=18..15, 'put its lower end first'",
    "p>0.9, 'not ''p>0.9'''",
    "dec=-5...5, 'dec must be a range'",
    "ra=-10..10, 'write 350..10'",
    "novelty=nwe, 'novelty must be one of known'",
    "probability=0.9.., 'not ''probability'''",
    "sort=ra;x, 'sort must be one of'",
    "flags=a%27b, 'flags must be one of'",
    "run=%zz, 'damaged'"
  })
  void aMistakeIsRefusedRatherThanIgnored(String query, String message) {
    assertThatThrownBy(() -> Filter.parse(query))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }
}
