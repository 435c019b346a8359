package org.subdwarf.catalogs.doctor;

import java.io.IOException;
import java.util.List;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;

/**
 * How one part of the product fared in its trials.
 *
 * @param trials each way of doing it, with what came back
 * @param remedy what to mend if a trial failed
 */
public record Finding(String part, List<Trial> trials, String remedy) {
  /** One attempt, and what it gave or why it failed. */
  public record Trial(String name, boolean passed, String outcome) {
    /** Does the work. A failure is part of the answer. */
    public static Trial of(String name, WebClient.Attempt<String> work) throws IOException {
      try {
        return new Trial(name, true, work.run());
      } catch (ServiceException e) {
        return new Trial(name, false, String.valueOf(e.getMessage()));
      }
    }
  }

  /** Whether at least one way works. */
  public boolean works() {
    return trials.stream().anyMatch(Trial::passed);
  }

  public boolean flawless() {
    return works() && trials.stream().allMatch(Trial::passed);
  }
}
