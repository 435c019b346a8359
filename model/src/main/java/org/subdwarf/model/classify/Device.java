package org.subdwarf.model.classify;

/** Where a network runs. */
public enum Device {
  AUTO,
  CPU,
  CUDA
}
