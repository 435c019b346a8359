package org.subdwarf.model.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class GpuTest {
  @Test
  void trainingNamesAGpuThatIsTooNew() {
    Gpu.parse("NVIDIA A100-SXM4-40GB, 40000, 8.0\n").requireTrainable();
    assertThatThrownBy(Gpu.parse("NVIDIA H100 80GB HBM3, 81080, 9.0\n")::requireTrainable)
        .isInstanceOf(EngineException.class)
        .hasMessageContainingAll("H100", "compute capability is 9.0");
  }

  @Test
  void theDriversComplaintIsPassedOn() {
    assertThatThrownBy(() -> Gpu.parse("No devices were found\n"))
        .hasMessageContaining("No devices were found");
  }

  @Test
  void batchesShrinkWithTheFreeMemory() {
    long bytes = 10 << 20;
    assertThat(new Gpu("large", 80_000, 9).batch(bytes, 256)).isEqualTo(256);
    assertThat(new Gpu("small", 2000, 7.5).batch(bytes, 256)).isEqualTo(32);
    assertThat(new Gpu("full", 1, 7.5).batch(bytes, 256)).isEqualTo(1);
  }
}
