package org.subdwarf.model.network;

/** Adds a network to an engine's graph, and returns its output. */
public interface Definition {
  Value build(Ops ops);
}
