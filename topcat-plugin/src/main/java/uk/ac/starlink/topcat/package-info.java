/**
 * The few members of TOPCAT that the plugin uses, declared for the compiler and left out of the
 * jar. TopcatIT checks them against the real program.
 */
package uk.ac.starlink.topcat;
