package org.subdwarf.portal.security;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.subdwarf.vo.dali.DaliServlet;

/** Why a request is turned away before the application has read any of it. */
record Refusal(int status, String reason) {
  static Refusal forWantOfToken(String reason) {
    return new Refusal(
        401,
        reason
            + " Get one from your account's menu in the portal, and send it as 'Authorization: Bearer TOKEN'.");
  }

  void send(HttpServletRequest request, HttpServletResponse response) throws IOException {
    response.setStatus(status);
    if (status == 401) {
      response.setHeader("WWW-Authenticate", "Bearer realm=\"Subdwarf\"");
    } else if (status == 429) {
      response.setHeader("Retry-After", "60");
    }
    DaliServlet.sendText(response, reason + "\n");
    DaliServlet.linger(request, response);
  }
}
