package org.subdwarf.vo.adql;

import java.util.List;
import org.antlr.v4.runtime.Token;

/** A function's name in capitals, and its checked arguments. */
record Call(String name, List<Value> arguments, Token at) {
  /** This call, if it has an accepted number of arguments. */
  Call taking(int least, int most) {
    if (arguments.size() < least || arguments.size() > most) {
      String expected = least == most ? "" + least : least + " to " + most;
      throw wrong("takes " + expected + " argument(s), not " + arguments.size());
    }
    return this;
  }

  Value only() {
    return taking(1, 1).get(0);
  }

  Value get(int index) {
    return arguments.get(index);
  }

  /** An argument's SQL in double precision. */
  String real(int index) {
    return get(index).number(at).as(Type.DOUBLE);
  }

  AdqlException wrong(String complaint) {
    return new AdqlException(at, name + " " + complaint + ".");
  }
}
