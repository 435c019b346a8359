package org.subdwarf.portal.security;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.model.InputException;

/**
 * The accounts of a data folder. Only hashes are kept, and a change applies at once to a server.
 */
public final class Accounts {
  static final PasswordEncoder ENCODER = new BCryptPasswordEncoder();

  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_-]{0,31}");
  private static final int MIN_PASSWORD = 10;
  private static final int MAX_PASSWORD_BYTES = 72;

  private final Path folder;

  public Accounts(DataFolder data) throws IOException {
    folder = data.privateFolder("accounts");
  }

  /** A name is never given out twice, because runs and notes belong to it. */
  public void add(String name, String password) throws IOException {
    if (!NAME.matcher(name).matches()) {
      throw new InputException(
          "'"
              + name
              + "' cannot name an account: use a lower-case letter and then up to 31 of those, digits, _ or -.");
    }
    if (Files.exists(folder.resolve(name))) {
      throw new InputException(
          "The name "
              + name
              + " is or was in use. If it is the same person, give it a new password instead.");
    }
    store(name, password);
  }

  /** Ends the account's sessions, and reopens it if it was closed. */
  public void setPassword(String name, String password) throws IOException {
    existing(name);
    store(name, password);
  }

  /** Ends the account's password, sessions and tokens. Its runs and notes stay. */
  public void close(String name) throws IOException {
    Files.deleteIfExists(existing(name).resolve("password"));
    revokeTokens(name);
  }

  /** The open accounts. */
  public List<String> names() throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .map(entry -> entry.getFileName().toString())
          .filter(name -> passwordHash(name).isPresent())
          .sorted()
          .toList();
    }
  }

  public String newToken(String name) throws IOException {
    byte[] secret = new byte[24];
    new SecureRandom().nextBytes(secret);
    String token = name + "." + HexFormat.of().formatHex(secret);
    Path tokens = Files.createDirectories(existing(name).resolve("tokens"));
    AtomicFiles.write(tokens.resolve(DigestUtils.sha256Hex(token)), out -> {});
    return token;
  }

  public void revokeTokens(String name) throws IOException {
    Path tokens = existing(name).resolve("tokens");
    if (Files.exists(tokens)) {
      PathUtils.cleanDirectory(tokens);
    }
  }

  Optional<String> ownerOf(String token) {
    String name = token.substring(0, Math.max(0, token.indexOf('.')));
    return passwordHash(name)
        .map(hash -> name)
        .filter(owner ->
            Files.exists(
                folder.resolve(owner).resolve("tokens").resolve(DigestUtils.sha256Hex(token))));
  }

  /** Empty unless the account is open. */
  Optional<String> passwordHash(String name) {
    try {
      return NAME.matcher(name).matches()
          ? Optional.of(Files.readString(folder.resolve(name).resolve("password")))
          : Optional.empty();
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path existing(String name) {
    if (!NAME.matcher(name).matches() || !Files.isDirectory(folder.resolve(name))) {
      throw new InputException("There is no account '" + name + "' in " + folder.getParent() + ".");
    }
    return folder.resolve(name);
  }

  private void store(String name, String password) throws IOException {
    if (password.length() < MIN_PASSWORD
        || password.getBytes(StandardCharsets.UTF_8).length > MAX_PASSWORD_BYTES) {
      throw new InputException(
          "A password needs at least "
              + MIN_PASSWORD
              + " characters and at most "
              + MAX_PASSWORD_BYTES
              + " bytes.");
    }
    byte[] hash = Objects.requireNonNull(ENCODER.encode(password)).getBytes(StandardCharsets.UTF_8);
    AtomicFiles.write(
        Files.createDirectories(folder.resolve(name)).resolve("password"), out -> out.write(hash));
  }
}
