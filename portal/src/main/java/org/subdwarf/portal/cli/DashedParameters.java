package org.subdwarf.portal.cli;

import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;

/** Takes words such as -00:47:11 or TOPCAT's -nohub as parameters, not as unknown options. */
final class DashedParameters implements IModelTransformer {
  @Override
  public CommandSpec transform(CommandSpec command) {
    command
        .parser()
        .unmatchedOptionsArePositionalParams(true)
        .posixClusteredShortOptionsAllowed(false);
    return command;
  }
}
