package org.subdwarf.portal.candidates;

import java.io.IOException;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.browse.StarLists;
import org.subdwarf.catalogs.vetting.Vetting;

/** The services behind the Candidates and Star pages. */
@Configuration(proxyBeanMethods = false)
class Browsing {
  @Bean
  Vetting vetting(Workspace workspace) throws IOException {
    return new Vetting(workspace.data(), workspace.store());
  }

  @Bean
  StarLists starLists(Workspace workspace, Vetting vetting) {
    return new StarLists(workspace.everything(), workspace.store(), vetting);
  }
}
