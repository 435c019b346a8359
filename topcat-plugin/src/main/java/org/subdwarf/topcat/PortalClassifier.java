package org.subdwarf.topcat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/** Asks a portal's /classify service, which is a UWS job list. */
final class PortalClassifier {
  private static final Pattern SAFE_FOR_TOKENS =
      Pattern.compile("https://.+|http://(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?(/.*)?");
  private static final Pattern COUNT = Pattern.compile("(\\d{1,9}) of ([1-9]\\d{0,8}) .*");
  private static final int POLL_MS = 200;

  private static final int RETRY_MS = 2000;
  private static final int PATIENCE_MINUTES = 10;
  private static final int TOO_MANY_REQUESTS = 429;

  /** A failure that waiting will not mend. */
  private static final class Final extends IOException {
    Final(String message) {
      super(message);
    }
  }

  private final String service;
  private final String token;

  PortalClassifier(String portal, String token) {
    this.service = portal.trim().replaceFirst("(/classify|/topcat)?/*$", "") + "/classify";
    this.token = token.trim();
  }

  /** An interrupt cancels the run. */
  Answer classify(Request request, Progress progress) throws IOException, InterruptedException {
    if (!SAFE_FOR_TOKENS.matcher(service).matches()) {
      throw new IOException(
          "The portal's address must start with https://, unless it is on this machine.");
    }
    String job = submit(request);
    try {
      await(job, progress);
      try (InputStream in = send("GET", job + "/results/result").getInputStream()) {
        return new Answer(request, in);
      }
    } finally {
      delete(job);
    }
  }

  /** Sits out a broken connection or a restart of the portal, after which the job goes on. */
  private void await(String job, Progress progress) throws IOException, InterruptedException {
    Instant lastHeard = Instant.now();
    while (true) {
      try {
        if (isCompleted(parse(send("GET", job + "?WAIT=1")), progress)) {
          return;
        }
        lastHeard = Instant.now();
        Thread.sleep(POLL_MS);
      } catch (IOException e) {
        if (e instanceof Final
            || Duration.between(lastHeard, Instant.now()).toMinutes() >= PATIENCE_MINUTES) {
          throw e;
        }
        progress.report("The portal does not answer. Still trying: " + e.getMessage(), -1);
        Thread.sleep(RETRY_MS);
      }
    }
  }

  private static boolean isCompleted(Document state, Progress progress) throws Final {
    String phase = text(state, "phase");
    if (phase.equals("ERROR") || phase.equals("ABORTED")) {
      throw new Final("The portal's job ended in " + phase + ". " + text(state, "message"));
    }
    String words = text(state, "progress");
    Matcher count = COUNT.matcher(words);
    progress.report(
        words.isEmpty() ? "Waiting for the portal" : words,
        count.matches()
            ? (int) (100 * Long.parseLong(count.group(1)) / Long.parseLong(count.group(2)))
            : -1);
    return phase.equals("COMPLETED");
  }

  private String submit(Request request) throws IOException {
    String boundary = UUID.randomUUID().toString();
    HttpURLConnection post =
        open(
            "POST",
            service + "?PHASE=RUN&STAMPS=1&NAME=" + URLEncoder.encode(request.name, "UTF-8"));
    post.setDoOutput(true);
    post.setRequestProperty("Content-Type", "multipart/form-data; boundary=" + boundary);
    try (OutputStream out = post.getOutputStream()) {
      String head = "Content-Disposition: form-data; name=\"table\"; filename=\"table.vot\"";
      out.write(("--" + boundary + "\r\n" + head + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
      out.write(request.toVoTable());
      out.write(("\r\n--" + boundary + "--\r\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new IOException("Cannot reach " + service + ": " + e, e);
    }
    String location = checked(post).getHeaderField("Location");
    if (post.getResponseCode() != HttpURLConnection.HTTP_SEE_OTHER || location == null) {
      throw new IOException(service + " made no job. Is this a Subdwarf portal's address?");
    }
    // Only the job's id is taken, so that the token goes to no other address.
    return service + location.substring(location.lastIndexOf('/'));
  }

  /** Deleting a job also stops it. If that fails, the portal deletes it in time. */
  private void delete(String job) {
    try {
      send("DELETE", job).disconnect();
    } catch (IOException e) {
      java.util.logging.Logger.getLogger("org.subdwarf.topcat")
          .fine("Cannot delete " + job + ": " + e);
    }
  }

  private HttpURLConnection send(String method, String url) throws IOException {
    return checked(open(method, url));
  }

  private HttpURLConnection open(String method, String url) throws IOException {
    HttpURLConnection connection = Web.open(url);
    connection.setRequestMethod(method);
    if (!token.isEmpty()) {
      connection.setRequestProperty("Authorization", "Bearer " + token);
    }
    return connection;
  }

  private HttpURLConnection checked(HttpURLConnection connection) throws IOException {
    int status = connection.getResponseCode();
    if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
      throw new Final(
          "The portal needs a valid token. Sign in there, and make one under your name.");
    } else if (status >= HttpURLConnection.HTTP_BAD_REQUEST) {
      String message = service + " answered " + status + ". " + reason(connection);
      boolean busy = status == TOO_MANY_REQUESTS || status >= HttpURLConnection.HTTP_INTERNAL_ERROR;
      throw busy ? new IOException(message) : new Final(message);
    }
    return connection;
  }

  /** The words of an error reply, without its markup. */
  private static String reason(HttpURLConnection connection) throws IOException {
    try (InputStream in = connection.getErrorStream()) {
      if (in == null) {
        return "";
      }
      java.util.Scanner whole = new java.util.Scanner(in, "UTF-8").useDelimiter("\\A");
      String words = whole.hasNext() ? whole.next().replaceAll("(<[^>]*>|\\s)+", " ").trim() : "";
      return words.substring(0, Math.min(words.length(), 300));
    }
  }

  private Document parse(HttpURLConnection connection) throws IOException {
    try (InputStream in = connection.getInputStream()) {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
      factory.setNamespaceAware(true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      return factory.newDocumentBuilder().parse(in);
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException(service + " did not describe its job: " + e.getMessage(), e);
    }
  }

  private static String text(Document document, String element) {
    Node node = document.getElementsByTagNameNS("*", element).item(0);
    return node == null ? "" : node.getTextContent().trim();
  }
}
