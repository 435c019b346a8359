package org.subdwarf.vo.samp;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.astrogrid.samp.client.HubConnection;
import org.astrogrid.samp.hub.Hub;
import org.astrogrid.samp.hub.HubProfile;
import org.astrogrid.samp.hub.HubServiceMode;
import org.astrogrid.samp.xmlrpc.StandardHubProfile;
import org.astrogrid.samp.xmlrpc.internal.InternalClientFactory;
import org.jspecify.annotations.Nullable;

/** JSAMP's hub on loopback with a lock file of its own, apart from the user's desktop. */
public final class PrivateHub implements AutoCloseable {
  private final XmlRpcServer server = new XmlRpcServer();
  private final Path lockFile;
  private final Hub hub;

  public PrivateHub(Path lockFile, HubProfile... otherProfiles) throws IOException {
    this.lockFile = lockFile;
    List<HubProfile> profiles = new ArrayList<>(List.of(otherProfiles));
    profiles.add(
        new StandardHubProfile(
            new InternalClientFactory(),
            server,
            lockFile.toFile(),
            StandardHubProfile.createSecret()));
    hub = Hub.runHub(HubServiceMode.NO_GUI, profiles.toArray(HubProfile[]::new), new HubProfile[0]);
  }

  /** The value of SAMP_HUB that leads other programs here. */
  public String location() {
    return "std-lockurl:" + lockFile.toUri();
  }

  /** A client within this process. */
  public HubConnection register() throws IOException {
    return hub.getHubService()
        .register(
            new org.astrogrid.samp.hub.ProfileToken() {
              @Override
              public String getProfileName() {
                return "internal";
              }

              @Override
              public org.astrogrid.samp.hub.@Nullable MessageRestriction getMessageRestriction() {
                return null;
              }
            });
  }

  @Override
  public void close() {
    hub.shutdown();
    server.close();
  }
}
