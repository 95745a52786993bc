// Sends a file that has been chosen, and goes to the screen that shows how it is read.

import { KEEPER, request } from "./request.js";
import * as status from "./status.js";

/** In seconds, for the largest file on a slow Wi-Fi. */
const PATIENCE = 120;

/** @param {HTMLInputElement} field */
export async function upload(field) {
  const file = field.files && field.files[0];
  if (!file) return;
  const name = status.escaped(file.name);
  status.say("busy", `<p>Reading ${name}…</p>`);
  const reply = await send(file, field);
  // The same file can now be chosen again, once it has been mended.
  field.value = "";
  if (!reply.go) return status.refuse(`<p><b>Not read:</b> ${name}</p>${reply.html}`);
  status.say("", "");
  location.assign(reply.go);
}

/**
 * @param {File} file
 * @param {HTMLInputElement} field
 * @returns {Promise<{html: string, go?: string}>}
 */
async function send(file, { dataset }) {
  if (file.size > Number(dataset.largest))
    return { html: "<p>It is too large. Check that it is the right one.</p>" };
  const path = `${dataset.uploads}?${new URLSearchParams({ name: file.name })}`;
  try {
    return JSON.parse((await request(path, { method: "POST", body: file }, PATIENCE)).text);
  } catch (_) {
    return { html: `<p>It did not reach ${KEEPER}. Choose it again.</p>` };
  }
}
