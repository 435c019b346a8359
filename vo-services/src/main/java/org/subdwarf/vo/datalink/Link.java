package org.subdwarf.vo.datalink;

import org.apache.commons.io.function.IOSupplier;

/**
 * A file that belongs to a dataset.
 *
 * @param name the last step of its URL
 * @param semantics from DataLink's vocabulary, such as {@code #this}
 * @param fileName what a browser saves it as
 */
public record Link(
    String name,
    String semantics,
    String description,
    String mediaType,
    String fileName,
    IOSupplier<byte[]> content) {}
