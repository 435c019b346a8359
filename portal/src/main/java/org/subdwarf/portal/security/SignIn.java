package org.subdwarf.portal.security;

import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.core.annotation.Order;
import org.springframework.security.authentication.ProviderManager;
import org.springframework.security.authentication.dao.DaoAuthenticationProvider;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.UsernamePasswordAuthenticationFilter;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.server.Server;

/**
 * Spring Security for a hosted server. It establishes who is asking; what each user may do is
 * decided where the data is, by {@code User}. {@link Gate} stops cross-site writes and sets the
 * headers.
 */
@Configuration(proxyBeanMethods = false)
@Profile(Server.HOSTED)
@EnableWebSecurity
class SignIn {
  @Bean
  Accounts accounts(Workspace workspace) throws IOException {
    return new Accounts(workspace.data());
  }

  @Bean
  @Order(1)
  SecurityFilterChain openServices(HttpSecurity http, Accounts accounts) {
    return withTokens(http, accounts)
        .securityMatcher(request -> Gate.OPEN_SERVICES.matcher(Gate.path(request)).matches())
        .sessionManagement(
            sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
        .build();
  }

  @Bean
  @Order(2)
  SecurityFilterChain portal(HttpSecurity http, Accounts accounts) {
    return withTokens(http, accounts)
        .authenticationManager(passwords(accounts))
        .authorizeHttpRequests(requests ->
            requests
                .requestMatchers("/classify/**", "/metrics")
                .authenticated()
                .anyRequest()
                .permitAll())
        .formLogin(form -> form.loginPage("/login").defaultSuccessUrl("/", true))
        .exceptionHandling(failures ->
            failures.authenticationEntryPoint((request, response, cause) ->
                Refusal.forWantOfToken("This needs a token.").send(request, response)))
        .build();
  }

  private static HttpSecurity withTokens(HttpSecurity http, Accounts accounts) {
    return http.csrf(AbstractHttpConfigurer::disable)
        .headers(AbstractHttpConfigurer::disable)
        .logout(AbstractHttpConfigurer::disable)
        .requestCache(AbstractHttpConfigurer::disable)
        .addFilterBefore(new Credentials(accounts), UsernamePasswordAuthenticationFilter.class);
  }

  private static ProviderManager passwords(Accounts accounts) {
    DaoAuthenticationProvider provider =
        new DaoAuthenticationProvider(name ->
            accounts
                .passwordHash(name)
                .map(hash ->
                    org.springframework.security.core.userdetails.User.withUsername(name)
                        .password(hash)
                        .build())
                .orElseThrow(() -> new UsernameNotFoundException("No such account")));
    provider.setPasswordEncoder(Accounts.ENCODER);
    ProviderManager manager = new ProviderManager(provider);
    // The session keeps the password's hash, by which Credentials notices a change.
    manager.setEraseCredentialsAfterAuthentication(false);
    return manager;
  }
}
