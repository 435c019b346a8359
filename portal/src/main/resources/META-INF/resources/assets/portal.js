// @ts-check
// Defines the portal's custom elements.
import "./theme.js";
import "./copy.js";
import "./chart.js";
import "./stars.js";
import "./keys.js";
