package org.subdwarf.vo.samp;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.UUID;
import org.astrogrid.samp.httpd.HttpServer;
import org.astrogrid.samp.xmlrpc.SampXmlRpcServer;
import org.astrogrid.samp.xmlrpc.SampXmlRpcServerFactory;
import org.astrogrid.samp.xmlrpc.internal.InternalServer;
import org.jspecify.annotations.Nullable;

/**
 * An XML-RPC server on loopback, under a path that cannot be guessed, and started when it is first
 * needed. JSAMP's own listens on every interface.
 */
final class XmlRpcServer implements SampXmlRpcServerFactory, AutoCloseable {
  private @Nullable InternalServer server;

  @Override
  public synchronized SampXmlRpcServer getServer() throws IOException {
    if (server == null) {
      HttpServer http = new HttpServer(new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1")));
      http.setDaemon(true);
      http.start();
      server = new InternalServer(http, "/" + UUID.randomUUID());
    }
    return server;
  }

  @Override
  public synchronized void close() {
    if (server != null) {
      server.getHttpServer().stop();
    }
  }
}
