package uk.ac.starlink.topcat;

import java.util.AbstractList;

public abstract class OptionsListModel<T> extends AbstractList<T> {}
