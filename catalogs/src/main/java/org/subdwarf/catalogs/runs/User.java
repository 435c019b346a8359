package org.subdwarf.catalogs.runs;

/** Who is asking. */
public record User(String name) {
  /** Whoever has the machine's account, and so the data folder: they see and manage everything. */
  public static final User LOCAL = new User("(local)");

  /** A visitor who has not signed in, and may only read what is published. */
  public static final User ANONYMOUS = new User("(anonymous)");

  public boolean mayWrite() {
    return !equals(ANONYMOUS);
  }

  public boolean manages(Run run) {
    return equals(LOCAL) || (mayWrite() && name.equals(run.plan().owner()));
  }

  public boolean sees(Run run) {
    return run.published() || manages(run);
  }
}
