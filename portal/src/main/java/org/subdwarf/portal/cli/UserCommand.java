package org.subdwarf.portal.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.security.Accounts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "user",
    description =
        "Manages a hosted server's accounts, also while it runs. A password is asked for, or read from standard input.")
final class UserCommand implements Callable<Integer> {
  enum Action {
    ADD,
    PASSWORD,
    TOKEN,
    REVOKE,
    CLOSE,
    LIST
  }

  @Parameters(
      index = "0",
      paramLabel = "add|password|token|revoke|close|list",
      description =
          "Add an account, set its password, print a new token, revoke its tokens, close it, or list the accounts.")
  private Action action;

  @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "The account.")
  private String name = "";

  @Mixin private DataOption data;

  @Override
  public Integer call() throws IOException {
    if (name.isEmpty() && action != Action.LIST) {
      throw new InputException("Name the account.");
    }
    Accounts accounts = new Accounts(data.open());
    switch (action) {
      case ADD -> accounts.add(name, password());
      case PASSWORD -> accounts.setPassword(name, password());
      case TOKEN -> System.out.println(accounts.newToken(name));
      case REVOKE -> accounts.revokeTokens(name);
      case CLOSE -> accounts.close(name);
      case LIST -> accounts.names().forEach(System.out::println);
    }
    return 0;
  }

  private String password() throws IOException {
    Console console = System.console();
    if (console == null) {
      return Objects.toString(
          new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine(),
          "");
    }
    char[] typed = console.readPassword("Password for %s: ", name);
    if (typed == null || !Arrays.equals(typed, console.readPassword("Again: "))) {
      throw new InputException("The two passwords differ.");
    }
    return new String(typed);
  }
}
