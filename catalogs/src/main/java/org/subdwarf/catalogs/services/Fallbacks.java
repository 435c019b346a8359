package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.ServiceException.Kind;

/**
 * Services that can stand in for each other, best first. One that has just failed is tried last.
 */
public final class Fallbacks<S> {
  /** A request to one of the services. */
  public interface Call<S, T> {
    T ask(S service) throws IOException;
  }

  private record Route<S>(S service, Rest rest) {}

  private final String setting;
  private final List<Route<S>> routes;

  /** The setting is the one to name if there are no services. */
  public Fallbacks(String setting, List<S> services) {
    this.setting = setting;
    this.routes = services.stream().map(service -> new Route<>(service, new Rest())).toList();
  }

  public List<S> all() {
    return routes.stream().map(Route::service).toList();
  }

  /** The first answer. If all fail, the exception quotes each. */
  public <T> T first(Call<S, T> call) throws IOException {
    Map<Boolean, List<Route<S>>> byRest =
        routes.stream().collect(Collectors.partitioningBy(route -> route.rest().resting()));
    List<ServiceException> failures = new ArrayList<>();
    for (boolean resting : List.of(false, true)) {
      for (Route<S> route : Objects.requireNonNull(byRest.get(resting))) {
        try {
          return route.rest().watch(() -> call.ask(route.service()));
        } catch (ServiceException e) {
          failures.add(e);
        }
      }
    }
    if (failures.isEmpty()) {
      throw new ServiceException(Kind.REFUSED, "The setting " + setting + " names no service");
    }
    ServiceException telling =
        failures.stream()
            .filter(e -> e.kind() != Kind.UNREACHABLE)
            .findFirst()
            .orElse(failures.getFirst());
    throw new ServiceException(
        telling.kind(),
        telling.status(),
        failures.stream().map(Throwable::getMessage).collect(Collectors.joining("; ")),
        telling);
  }
}
