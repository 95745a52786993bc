// A phone in WebKit, which is Safari's engine, driven by WebDriver. It has a proxy of its own, which
// leads only to the club's server, and which can be cut as a Wi-Fi can.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

import { pause } from "./club.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries until there is an answer. A page that is being left gives errors. */
async function until(what, attempt) {
  const end = Date.now() + 30_000;
  let fault;
  while (Date.now() < end) {
    const answer = await attempt().catch((error) => void (fault = error));
    if (answer) return answer;
    await sleep(100);
  }
  throw new Error(`WebKit waited in vain for ${what}`, { cause: fault });
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/** Runs in the page: the visible element, of those that `selector` finds, that has such a name. */
function find(selector, source) {
  const name = (one) => one.getAttribute("aria-label") || one.textContent.replace(/\s+/g, " ");
  const fits = (one) => one.getClientRects().length > 0 && RegExp(source).test(name(one).trim());
  return document.readyState === "complete" && [...document.querySelectorAll(selector)].find(fits);
}

function pattern(text, [before, after]) {
  if (text instanceof RegExp) return text.source;
  return before + text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&") + after;
}

export class WebKitPhone {
  static async scanning(club, role, { width, height }) {
    const phone = new WebKitPhone();
    club.closing.push(() => phone.close());
    const { host, port } = new URL(club.links[role]);
    phone.proxy = createServer((asked, answer) => {
      const url = new URL(asked.url);
      if (phone.isOffline || url.host !== host) return answer.destroy();
      const { method, headers } = asked;
      const options = { host: "127.0.0.1", port, path: url.pathname + url.search, method, headers };
      const passed = request(options, (reply) =>
        reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
      );
      asked.pipe(passed).on("error", () => answer.destroy());
      answer.on("close", () => passed.destroy());
    });
    const proxy = { proxyType: "manual", httpProxy: `127.0.0.1:${await listening(phone.proxy)}` };

    const spare = createServer();
    const driverPort = await listening(spare);
    await once(spare.close(), "close");
    const words = ["-a", "-s", "-screen 0 1920x1200x24", "WebKitWebDriver", `--port=${driverPort}`];
    const env = { PATH: process.env.PATH, HOME: club.folder };
    // The screen, the driver and the browser are one group of processes, and are ended together.
    phone.driver = spawn("xvfb-run", words, { env, stdio: "ignore", detached: true });
    phone.session = `http://127.0.0.1:${driverPort}`;
    await until("its driver", () => phone.send("GET", "/status"));
    const capabilities = { alwaysMatch: { proxy } };
    phone.session += `/session/${(await phone.send("POST", "/session", { capabilities })).sessionId}`;
    await phone.send("POST", "/window/rect", { width, height: height + 40 });
    await phone.send("POST", "/url", { url: club.links[role] });
    return phone;
  }

  async send(method, path, fields) {
    const reply = await fetch(this.session + path, { method, body: JSON.stringify(fields) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  waitFor(script, ...args) {
    return until(`${args}`, () => this.run(script, ...args));
  }

  async tap(...names) {
    for (const name of names) {
      await until(name, async () => {
        const found = await this.run(find, "a, button", pattern(name, ["^", "$"]));
        if (!found) return false;
        const box = await this.run((one) => {
          one.scrollIntoView({ block: "nearest" });
          return one.getBoundingClientRect().toJSON();
        }, found);
        await pause(this, box, () => this.send("POST", `/element/${found[ELEMENT]}/click`, {}));
        return true;
      });
    }
  }

  async add(name) {
    const field = await this.waitFor(() => document.getElementById("add"));
    await this.send("POST", `/element/${field[ELEMENT]}/value`, { text: `${name}\uE007` });
  }

  sees(text) {
    return this.waitFor(find, "body :not(script)", pattern(text, ["", ""]));
  }

  setOffline(isOffline) {
    this.isOffline = isOffline;
    if (isOffline) this.proxy.closeAllConnections();
  }

  async picture() {
    return Buffer.from(await this.send("GET", "/screenshot"), "base64");
  }

  async close() {
    await this.send("DELETE", "").catch(() => {});
    process.kill(-this.driver.pid);
    this.proxy.close().closeAllConnections();
  }
}
