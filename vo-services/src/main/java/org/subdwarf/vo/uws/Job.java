package org.subdwarf.vo.uws;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A job at one moment, as it is saved.
 *
 * @param client whose allowance it counts against
 */
record Job(
    String id,
    @Nullable String owner,
    String client,
    String rootUrl,
    Instant created,
    Order order,
    State state) {
  /** A file kept with the job, under the name of its place in the list. */
  record File(String part, String fileName, long bytes) {}

  /** What the client may change. */
  record Order(
      Map<String, List<String>> parameters, List<File> files, long seconds, Instant destruction) {
    /** The parameters after a change. UPLOAD adds to what was there, as TAP asks. */
    Map<String, List<String>> merged(Map<String, List<String>> changes) {
      Map<String, List<String>> values = new LinkedHashMap<>(parameters);
      changes.forEach((name, given) ->
          values.merge(
              name,
              given,
              (old, added) ->
                  name.equals("UPLOAD")
                      ? Stream.concat(old.stream(), added.stream()).distinct().toList()
                      : added));
      return values;
    }
  }

  /**
   * How far it has come.
   *
   * @param starts how often it has begun to run
   * @param outcome the result's media type if it is completed, or why it failed; else empty
   */
  record State(
      Phase phase,
      int starts,
      @Nullable Instant start,
      @Nullable Instant end,
      String outcome,
      long resultBytes) {
    static final State NEW = new State(Phase.PENDING, 0, null, null, "", 0);
  }

  Phase phase() {
    return state.phase;
  }

  /** An owned job exists only for its owner; an anonymous one, for whoever knows its random id. */
  boolean isOpenTo(@Nullable String user) {
    return owner == null || owner.equals(user);
  }

  Job with(Order changed) {
    return new Job(id, owner, client, rootUrl, created, changed, state);
  }

  Job withSeconds(long seconds) {
    return with(new Order(order.parameters, order.files, seconds, order.destruction));
  }

  Job withDestruction(Instant destruction) {
    return with(new Order(order.parameters, order.files, order.seconds, destruction));
  }

  Job queued() {
    return with(new State(Phase.QUEUED, state.starts, null, null, "", 0));
  }

  Job started() {
    return with(new State(Phase.EXECUTING, state.starts + 1, now(), null, "", 0));
  }

  Job ended(Phase phase, String outcome, long resultBytes) {
    return with(new State(phase, state.starts, state.start, now(), outcome, resultBytes));
  }

  static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }

  private Job with(State changed) {
    return new Job(id, owner, client, rootUrl, created, order, changed);
  }
}
