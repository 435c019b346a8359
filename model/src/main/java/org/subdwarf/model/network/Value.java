package org.subdwarf.model.network;

/** A value in an engine's graph, by its name there. */
public record Value(String name) {}
