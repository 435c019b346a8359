package org.subdwarf.portal;

import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The root of Spring's and Vaadin's scanning. The {@code Workspace} is a bean. */
@SpringBootApplication(
    proxyBeanMethods = false,
    excludeName = {
      "org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration",
      "org.springframework.boot.security.autoconfigure.web.servlet.ServletWebSecurityAutoConfiguration",
      "org.springframework.boot.security.autoconfigure.web.servlet.SecurityFilterAutoConfiguration"
    })
public class PortalApplication {}
