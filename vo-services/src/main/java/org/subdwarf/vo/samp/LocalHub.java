package org.subdwarf.vo.samp;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.time.Duration;
import org.astrogrid.samp.SampUtils;
import org.astrogrid.samp.xmlrpc.LockInfo;
import org.astrogrid.samp.xmlrpc.StandardClientProfile;
import org.astrogrid.samp.xmlrpc.internal.InternalClientFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** Stays registered with this machine's hub: joins when one appears, and again after a restart. */
public final class LocalHub implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LocalHub.class);
  private static final Duration LOOK_EVERY = Duration.ofSeconds(1);
  private static final int SILENCE_MS = 60_000;

  /** Declares a new registration's metadata and handlers. */
  public interface Joiner {
    void joined(SampClient client) throws IOException;
  }

  private final URL lockFile;
  private final Joiner joiner;
  private final XmlRpcServer callbacks = new XmlRpcServer();
  private final Thread watcher;
  private volatile @Nullable SampClient client;
  private String joinedSecret = "";

  /** Watches the lock file that SAMP_HUB names, or else the user's own. */
  public LocalHub(Joiner joiner) throws IOException {
    this(StandardClientProfile.getLockUrl(), joiner);
  }

  LocalHub(URL lockFile, Joiner joiner) {
    this.lockFile = lockFile;
    this.joiner = joiner;
    watcher = Thread.ofPlatform().name("samp").daemon().start(this::watch);
  }

  @Override
  public void close() {
    watcher.interrupt();
    SampClient last = client;
    if (last != null) {
      last.close();
    }
    callbacks.close();
  }

  private void watch() {
    try {
      while (true) {
        SampClient current = client;
        if (current != null && current.isOpen()) {
          current.check();
        } else {
          join(current != null && current.wasExpelled());
        }
        Thread.sleep(LOOK_EVERY);
      }
    } catch (InterruptedException e) {
      LOG.debug("No longer looking for a hub");
    }
  }

  private void join(boolean expelled) {
    SampClient joined = null;
    try {
      LockInfo lock = LockInfo.readLockFile(lockFile);
      if (lock == null || (expelled && joinedSecret.equals(lock.getSecret()))) {
        return;
      }
      joined = new SampClient(profile(lock, callbacks).register(), LocalHub::load);
      joiner.joined(joined);
      joinedSecret = lock.getSecret();
      client = joined;
    } catch (IOException | RuntimeException e) {
      LOG.debug("No hub answers at {}", lockFile, e);
      if (joined != null) {
        joined.close();
      }
    }
  }

  static StandardClientProfile profile(LockInfo lock, XmlRpcServer callbacks) {
    return new StandardClientProfile(new InternalClientFactory(), callbacks) {
      @Override
      public LockInfo getLockInfo() {
        return lock;
      }
    };
  }

  /** The hub's clients are the user's own programs, so they may name the user's own files. */
  private static StarTable load(String address) throws IOException {
    if (!address.matches("(?is)(file|https?):.*")) {
      throw new IOException(
          "The table's URL must start with file:, http: or https:, unlike " + address);
    }
    try {
      URL url = URI.create(address.replace(" ", "%20")).toURL();
      File file = SampUtils.urlToFile(url);
      if (file != null) {
        if (!file.isFile()) {
          throw new IOException("There is no such file.");
        }
        return TableFiles.read(file.toPath(), TableLimits.DEFAULT);
      }
      URLConnection connection = url.openConnection();
      connection.setConnectTimeout(SILENCE_MS);
      connection.setReadTimeout(SILENCE_MS);
      try (InputStream in = connection.getInputStream()) {
        return TableFiles.read(in, TableLimits.DEFAULT);
      }
    } catch (java.io.FileNotFoundException e) {
      throw new IOException("Cannot read " + address + ". The server has no such table.", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException("Cannot read " + address + ". " + e.getMessage(), e);
    }
  }
}
