package org.subdwarf.vo.tap;

/** A query that works on a service, for clients to offer (DALI 1.1, section 2.3). */
public record QueryExample(String name, String description, String adql) {}
