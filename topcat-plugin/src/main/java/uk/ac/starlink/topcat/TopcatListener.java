package uk.ac.starlink.topcat;

public interface TopcatListener {
  void modelChanged(TopcatEvent event);
}
