package org.subdwarf.portal.security;

import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.runs.User;

/** Says who is asking. */
@Component
public class Access {
  /** The user of the request or Vaadin event in hand. Ask before moving to another thread. */
  public User user() {
    return User.LOCAL;
  }

  /** The user with a request's remote user name, which is null where nobody has signed in. */
  public User user(@Nullable String remoteUser) {
    return User.LOCAL;
  }

  /** The address that others reach the server at, if it is hosted; it ends with a slash. */
  public Optional<URI> publicUrl() {
    return Optional.empty();
  }
}
