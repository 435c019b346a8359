package org.subdwarf.portal.ui;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.button.ButtonVariant;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Pre;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.dom.Element;
import org.subdwarf.catalogs.runs.User;

/** The pieces that pages are made of. Every string is shown as text, never as markup. */
public final class Ui {
  private Ui() {}

  /** A page's title, a line that says what it is for, and its actions on the right. */
  public static Div heading(String title, String lead, Component... actions) {
    Div words = new Div(new H1(title));
    if (!lead.isEmpty()) {
      words.add(muted(lead));
    }
    return box("heading", words, row(actions));
  }

  public static Section card(String title, Component... content) {
    Section card = new Section(new H2(title));
    card.addClassName("card");
    card.add(content);
    return card;
  }

  /** A block with space-separated classes of the stylesheet. */
  public static Div box(String classes, Component... content) {
    Div box = new Div(content);
    box.addClassNames(classes.split(" "));
    return box;
  }

  /** Side by side at their own widths, wrapping. */
  public static Div row(Component... content) {
    return box("row", content);
  }

  public static Div stack(Component... content) {
    return box("stack", content);
  }

  /** Equal columns, which stack in a narrow window. */
  public static Div columns(Component... content) {
    return box("columns", content);
  }

  public static Span text(String classes, String text) {
    Span span = new Span(text);
    span.addClassNames(classes.split(" "));
    return span;
  }

  public static Paragraph muted(String text) {
    Paragraph paragraph = new Paragraph(text);
    paragraph.addClassName("muted");
    return paragraph;
  }

  public static Span badge(String text, Tone tone) {
    return text("badge " + tone.className(), text);
  }

  public static Div notice(String text, Tone tone) {
    Div notice = box("notice " + tone.className(), new Span(text));
    notice.getElement().setAttribute("role", tone == Tone.BAD ? "alert" : "status");
    return notice;
  }

  /** A large number above what it counts. */
  public static Div stat(String value, String label) {
    return box("stat", text("stat-value", value), text("muted", label));
  }

  /** Says why there is nothing here, and what to do next. */
  public static Div empty(String title, String advice, Component... actions) {
    return box("empty", new H2(title), muted(advice), row(actions));
  }

  /** Text to paste elsewhere, with a button that copies it. */
  public static Div code(String text) {
    Div block = box("code", new Pre(text));
    block.getElement().appendChild(new Element("subdwarf-copy"));
    return block;
  }

  public static Button primary(String label, Notices.Action action) {
    Button button = button(label, action);
    button.addThemeVariants(ButtonVariant.LUMO_PRIMARY);
    return button;
  }

  /** A button whose failures are shown to the user. */
  public static Button button(String label, Notices.Action action) {
    return new Button(label, click -> Notices.attempt(action));
  }

  /** A link to a page of the portal that looks like a button. */
  public static Anchor linkButton(String label, String href) {
    Anchor link = new Anchor(href, label);
    link.addClassName("button");
    return link;
  }

  /** A link to a file, which leaves the page as it is. */
  public static Anchor download(String label, String href) {
    Anchor link = linkButton(label, href);
    link.setRouterIgnore(true);
    link.getElement().setAttribute("download", "");
    return link;
  }

  /** A link to another site, in a new tab that learns nothing of this one. */
  public static Anchor external(String label, String href) {
    Anchor link = new Anchor(href, label, AnchorTarget.BLANK);
    link.addClassName("external");
    link.getElement().setAttribute("rel", "noopener noreferrer");
    return link;
  }

  /**
   * The control, or an offer to sign in where the user may not write.
   *
   * @param purpose completes "Sign in to …"
   */
  public static Component orSignIn(User user, String purpose, Component control) {
    if (user.mayWrite()) {
      return control;
    }
    Anchor link = linkButton("Sign in to " + purpose, "login");
    link.setRouterIgnore(true);
    return link;
  }
}
