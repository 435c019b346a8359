// @ts-check
// Loads the scripts of every page.
import "./address.js";
import "./theme.js";
import "./copy.js";
import "./chart.js";
import "./stars.js";
import "./keys.js";
