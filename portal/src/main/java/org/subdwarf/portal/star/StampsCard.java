package org.subdwarf.portal.star;

import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Image;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.frames.Stretch;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.StarLinks;
import org.subdwarf.portal.ui.Ui;

/** The colour image and the five bands. Its stretch and orientation carry on to the next star. */
final class StampsCard extends Section {
  private static final int ZOOM = 3;

  private final Select<Stretch> stretch = new Select<>();
  private final Checkbox northUp = new Checkbox("North up", true);
  private final Div download = new Div();
  private final Div pictures = Ui.box("stamps");
  private final Paragraph scale = Ui.muted("");
  private @Nullable StarRow star;

  StampsCard() {
    addClassName("card");
    stretch.setAriaLabel("Stretch");
    stretch.setItems(Stretch.values());
    stretch.setItemLabelGenerator(value -> Formats.words(key(value)) + " stretch");
    stretch.setValue(Stretch.ASINH);
    stretch.setWidth("9.5rem");
    stretch.addValueChangeListener(event -> draw());
    northUp.addValueChangeListener(event -> draw());
    scale.addClassName("small");
    add(
        Ui.box("row spread", new H2("SDSS images"), Ui.row(northUp, stretch, download)),
        pictures,
        scale);
  }

  void show(StarRow row) {
    star = row;
    download.removeAll();
    download.add(Ui.download("FITS", StarLinks.stamp(row, row.text(Column.ID) + ".fits")));
    draw();
  }

  private void draw() {
    StarRow row = Objects.requireNonNull(star);
    pictures.removeAll();
    pictures.add(picture(row, "colour", "gri", "colour"));
    for (Band band : Band.values()) {
      double magnitude = row.number(Column.valueOf("MAG_" + band.name()));
      pictures.add(picture(row, band.letter(), band.letter(), Formats.fixed(magnitude, 2)));
    }
    scale.setText(
        "19″ across, "
            + (northUp.getValue() ? "north up and east to the left" : "as the frame lies")
            + ". Each band is scaled to the star's peak. Magnitudes are measured on the stamp.");
  }

  private Div picture(StarRow row, String file, String name, String caption) {
    String query =
        "?zoom=" + ZOOM + "&stretch=" + key(stretch.getValue()) + "&north=" + northUp.getValue();
    return new Div(
        new Image(StarLinks.stamp(row, file + ".png" + query), "The star in " + name),
        Ui.box("row", Ui.text("strong", name), Ui.text("muted number", caption)));
  }

  private static String key(Stretch value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
