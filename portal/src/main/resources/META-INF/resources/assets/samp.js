// @ts-check
// Carries the portal's SAMP calls to the hub on this computer (SAMP 1.3, section 5).
// Each exported function takes two strings and gives JSON.

/** @typedef {string | SampList | SampMap} SampValue */
/** @typedef {SampValue[]} SampList */
/** @typedef {{[key: string]: SampValue}} SampMap */

/**
 * Fails unless a hub answers. Gives the address at which this page reaches the portal.
 * @param {string} hub
 */
export async function findHub(hub) {
  await post(hub, "samp.webhub.ping", []);
  return JSON.stringify(document.baseURI);
}

/**
 * Makes an XML-RPC call.
 * @param {string} hub
 * @param {string} request the method and its parameters
 */
export async function call(hub, request) {
  /** @type {[string, SampList]} */
  const [method, parameters] = JSON.parse(request);
  const response = await post(hub, method, parameters);
  const reply = new DOMParser().parseFromString(await response.text(), "text/xml");
  const result = decode(reply.querySelector("value"));
  const fields = /** @type {SampMap} */ (result);
  if (reply.querySelector("fault")) {
    throw new Error(String(fields.faultString));
  }
  if (method === "samp.webhub.register") {
    const key = fields["samp.private-key"];
    addEventListener("pagehide", () => post(hub, "samp.webhub.unregister", [key], true));
  }
  return JSON.stringify(result);
}

/**
 * Fetches a table through the hub and hands it to the portal.
 * @param {string} from
 * @param {string} to
 */
export async function forward(from, to) {
  const table = await fetch(from, { credentials: "omit" }).catch(() => null);
  if (!table?.ok) {
    throw new Error("The SAMP hub could not read the table at that URL.");
  }
  const upload = await fetch(new URL(to, document.baseURI), {
    method: "POST",
    body: new Blob([await table.blob()], { type: "application/octet-stream" }),
  });
  if (!upload.ok) {
    throw new Error(await upload.text());
  }
  return JSON.stringify("");
}

/**
 * @param {string} hub
 * @param {string} method
 * @param {SampList} parameters
 * @param {boolean} keepalive whether the request outlives the page
 */
function post(hub, method, parameters, keepalive = false) {
  const values = parameters.map((value) => `<param>${encode(value)}</param>`).join("");
  const body = `<?xml version="1.0"?><methodCall><methodName>${method}</methodName><params>${values}</params></methodCall>`;
  return fetch(hub, { method: "POST", body, keepalive });
}

/**
 * @param {SampValue} value
 * @returns {string}
 */
function encode(value) {
  if (typeof value === "string") {
    return `<value><string>${escapeXml(value)}</string></value>`;
  }
  if (Array.isArray(value)) {
    return `<value><array><data>${value.map(encode).join("")}</data></array></value>`;
  }
  const members = Object.entries(value).map(
    ([key, item]) => `<member><name>${escapeXml(key)}</name>${encode(item)}</member>`,
  );
  return `<value><struct>${members.join("")}</struct></value>`;
}

/**
 * @param {Element | null} value
 * @returns {SampValue}
 */
function decode(value) {
  const typed = value?.firstElementChild;
  if (typed?.tagName === "array") {
    return [...typed.querySelectorAll(":scope > data > value")].map(decode);
  }
  if (typed?.tagName === "struct") {
    return Object.fromEntries(
      [...typed.children].map((member) => [
        member.querySelector(":scope > name")?.textContent,
        decode(member.querySelector(":scope > value")),
      ]),
    );
  }
  return (typed ?? value)?.textContent ?? "";
}

/** @param {string} text */
function escapeXml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
