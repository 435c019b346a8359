package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.Probabilities;
import org.subdwarf.catalogs.results.StarRow;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;

/** A list as a LaTeX table, with its provenance in comments. */
final class Latex {
  private static final String HEADINGS =
      """
      Designation & Gaia DR3 & RA & Dec & $G$ & $G_\\mathrm{BP}-G_\\mathrm{RP}$ & $M_G$ & $p$ & Novelty & Flags \\\\
       & & (deg) & (deg) & (mag) & (mag) & (mag) & & & \\\\
      """;

  private Latex() {}

  static void write(StarTable table, boolean simulated, Writer out) throws IOException {
    out.write("% Needs \\usepackage{longtable}\n");
    for (DescribedValue value : table.getParameters()) {
      out.write(comment(value.getInfo().getName() + ": " + value.getValue()));
    }
    out.write("\\begin{longtable}{llrrrrrrll}\n\\caption{");
    out.write(simulated ? "SIMULATED stars. " : "");
    out.write(
        "Stars classified by Subdwarf. $p$ is the probability of a hot subdwarf, with the Gaia"
            + " parallax where there is one.} \\\\\n");
    out.write("\\hline\\hline\n" + HEADINGS + "\\hline\n\\endfirsthead\n");
    out.write("\\hline\\hline\n" + HEADINGS + "\\hline\n\\endhead\n\\hline\n\\endfoot\n");
    StarRow.forEach(table, star -> out.write(line(star)));
    out.write("\\end{longtable}\n");
    out.flush();
  }

  /** Every line of the text stays in the comment; TeX would read ^^M as the end of one. */
  private static String comment(String text) {
    return "% " + text.replaceAll("\\R", "\n%   ").replace("^^", "^ ^") + "\n";
  }

  /** Its words are all our own, in which only an underscore means anything to TeX. */
  private static String line(StarRow star) {
    return String.join(
            " & ",
            star.text(Column.ID).replace("-", "$-$").replace("+", "$+$"),
            star.text(Column.SOURCE_ID),
            number(Quantity.RA.of(star), 5),
            number(Quantity.DEC.of(star), 5),
            number(Quantity.G.of(star), 2),
            number(Quantity.BP_RP.of(star), 2),
            number(Quantity.ABS_G.of(star), 2),
            probability(Quantity.P.of(star)),
            star.text(Column.NOVELTY).replace('_', ' '),
            star.text(Column.FLAGS).replace('_', ' ').replace(",", ", "))
        + " \\\\\n";
  }

  private static String number(double value, int decimals) {
    return cell(value, String.format(Locale.ROOT, "%." + decimals + "f", value));
  }

  private static String probability(double value) {
    return cell(value, Probabilities.text(value));
  }

  private static String cell(double value, String text) {
    return Double.isNaN(value) ? "\\dots" : "$" + text + "$";
  }
}
