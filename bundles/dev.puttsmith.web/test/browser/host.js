import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";

/**
 * A web host for one test.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string>} sites the export that each of its folders holds; it may change
 * @returns its address
 */
export async function hosting(t, sites) {
  const host = createServer(async ({ url = "" }, response) => {
    const [, site, file] = url.split("/");
    const content = await readFile(join(sites[site], file));
    const type = file.endsWith(".js") ? "javascript" : file.split(".").at(-1);
    response.writeHead(200, { "Content-Type": `text/${type}` }).end(content);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => void host.close());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}`;
}
