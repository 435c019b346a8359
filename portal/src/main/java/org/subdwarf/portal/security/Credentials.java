package org.subdwarf.portal.security;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.core.userdetails.UserDetails;

/**
 * Signs in the bearer of a token for one request, and ends a session whose password has changed.
 */
final class Credentials extends HttpFilter {
  private static final String BEARER = "Bearer ";

  private final Accounts accounts;

  Credentials(Accounts accounts) {
    this.accounts = accounts;
  }

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    String header = Objects.toString(request.getHeader("Authorization"), "");
    Authentication session = SecurityContextHolder.getContext().getAuthentication();
    if (header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      Optional<String> owner = accounts.ownerOf(header.substring(BEARER.length()).strip());
      if (owner.isEmpty()) {
        Refusal.forWantOfToken("That token is not valid.").send(request, response);
        return;
      }
      SecurityContextHolder.setContext(
          new SecurityContextImpl(
              UsernamePasswordAuthenticationToken.authenticated(owner.get(), null, List.of())));
    } else if (session != null
        && session.getPrincipal() instanceof UserDetails user
        && !accounts
            .passwordHash(user.getUsername())
            .equals(Optional.ofNullable(user.getPassword()))) {
      request.getSession().invalidate();
      SecurityContextHolder.clearContext();
    }
    chain.doFilter(request, response);
  }
}
