package org.subdwarf.portal.candidates;

import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H3;
import java.util.function.BiFunction;
import org.subdwarf.catalogs.browse.Export;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.TableDownloads;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.table.TableFormat;

/** Offers a list in each form. The links are plain URLs, which a script can fetch too. */
final class DownloadDialog extends Dialog {
  private static final double MEGABYTES_PER_STAMP = Stamp.LENGTH * Float.BYTES / 1e6;

  DownloadDialog(Filter filter, int stars, int labelled) {
    setHeaderTitle("Download " + Formats.count(stars, "star"));
    setWidth("38rem");
    BiFunction<String, String, Anchor> link =
        (label, file) -> Ui.download(label, "data/" + file + "?" + filter.query());

    Div tables = Ui.row();
    for (TableFormat format : TableFormat.values()) {
      tables.add(link.apply(TableDownloads.label(format), "stars." + format.extension()));
    }
    tables.add(link.apply("LaTeX", "stars.tex"));

    Div cube =
        part(
            "Stamps",
            stars > Export.MAX_STAMPS
                ? "A cube holds at most "
                    + Formats.count(Export.MAX_STAMPS, "stamp")
                    + ". Narrow the filter."
                : "A FITS cube with the table in an extension, of up to "
                    + Formats.fixed(stars * MEGABYTES_PER_STAMP, 1)
                    + " MB.");
    if (stars <= Export.MAX_STAMPS) {
      cube.add(Ui.row(link.apply("Cube", "stamps.fits")));
    }

    Div training =
        part(
            "For training",
            labelled == 0
                ? "No star of this list is accepted or rejected. Those that are can be had here as a labelled cube, if the Vetting filter lets them through."
                : "The "
                    + Formats.count(labelled, "star")
                    + " that vetting gave a class, for subdwarf train --stamps.");
    if (labelled > 0) {
      training.add(Ui.row(link.apply("Labelled cube", "labelled.fits")));
    }

    Div table =
        part(
            "Table",
            "With the query, the runs' selections, the model and its thresholds. CSV and TSV name"
                + " only each row's run and model.");
    table.add(tables);
    add(Ui.box("stack downloads", table, cube, training));
    getFooter().add(Ui.button("Close", this::close));
  }

  private static Div part(String title, String words) {
    return Ui.stack(new H3(title), Ui.muted(words));
  }
}
