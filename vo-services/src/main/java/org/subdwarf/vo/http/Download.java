package org.subdwarf.vo.http;

/**
 * Bytes of a remote file: the range that was asked for, or all of it if the server has no ranges.
 *
 * @param offset where in the file the bytes start
 * @param version the ETag or Last-Modified, by which ranges of different files are told apart
 */
@SuppressWarnings("ArrayRecordComponent")
public record Download(byte[] bytes, long offset, long fileLength, String version) {
  public boolean whole() {
    return bytes.length == fileLength;
  }
}
