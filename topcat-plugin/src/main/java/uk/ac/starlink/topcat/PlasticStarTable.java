package uk.ac.starlink.topcat;

import uk.ac.starlink.table.ColumnStarTable;

public abstract class PlasticStarTable extends ColumnStarTable {}
