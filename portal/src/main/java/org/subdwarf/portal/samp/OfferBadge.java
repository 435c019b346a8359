package org.subdwarf.portal.samp;

import com.vaadin.flow.component.html.Div;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.Ui;

/** Shows in a page's header that a table from SAMP waits for a yes. */
public final class OfferBadge extends Div {
  public OfferBadge(Access access, Offers offers, Changes changes) {
    User user = access.user();
    add(Ui.linkButton("A table is waiting", "./topcat"));
    changes.follow(this, () -> setVisible(offers.waiting(user).isPresent()));
  }
}
