package org.subdwarf.portal.security;

import com.vaadin.flow.server.VaadinSession;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.server.Address;

/** Says who is asking. Without a public URL that is always the machine's own user. */
@Component
public class Access {
  private final @Nullable URI publicUrl;

  Access(Address address) {
    publicUrl = address.publicUrl();
  }

  /** The user of the request or Vaadin event in hand. Ask before moving to another thread. */
  public User user() {
    if (publicUrl == null) {
      return User.LOCAL;
    }
    // One user's thread may run another's UI.access task, so the page's session comes first.
    VaadinSession page = VaadinSession.getCurrent();
    Object context =
        page == null
            ? SecurityContextHolder.getContext()
            : page.getSession() == null
                ? null
                : page.getSession()
                    .getAttribute(HttpSessionSecurityContextRepository.SPRING_SECURITY_CONTEXT_KEY);
    Authentication who =
        context instanceof SecurityContext security ? security.getAuthentication() : null;
    return user(who == null || who instanceof AnonymousAuthenticationToken ? null : who.getName());
  }

  /** The user with a request's remote user name, which is null where nobody has signed in. */
  public User user(@Nullable String remoteUser) {
    if (publicUrl == null) {
      return User.LOCAL;
    }
    return remoteUser == null ? User.ANONYMOUS : new User(remoteUser);
  }

  /** The address that others reach the server at, if it is hosted; it ends with a slash. */
  public Optional<URI> publicUrl() {
    return Optional.ofNullable(publicUrl);
  }
}
