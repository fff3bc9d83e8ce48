/** A hole that Space sinks at once. @param {string} name @param {string} [title] */
export const easyHole = (name, title = name) => `
hole ${name} ${JSON.stringify(title)} {
  par 2
  hint ${JSON.stringify(`${title}!`)}
  map {
    .H.
    ...
    .S.
  }
}`;

/** @param {string} name @param {string[]} holes their names @param {string} [title] */
export const courseOf = (name, holes, title = name) => `format 1
course ${name} ${JSON.stringify(title)} {
  holes ${holes.join(", ")}
}`;

/** @param {string} name @param {string[]} holes */
export const easyCourse = (name, holes) =>
  [courseOf(name, holes), ...holes.map((hole) => easyHole(hole))].join("\n");

/** Sinks the easy hole on show. @param {import("./browser-session.js").BrowserSession} session */
export async function sink(session) {
  await session.page.keyboard.press("Space");
  await session.wait(5);
}

/** 48 tiles each way, with every kind of tile and a hundred devices of which no two are alike. */
export function crowdedHole() {
  const rows = Array.from({ length: 48 }, () => ".".repeat(48));
  rows[1] = ".H.#.~.z.O.^.P.p.Q.q".padEnd(48, ".");
  rows[46] = ".S".padEnd(48, ".");
  const devices = Array.from({ length: 100 }, (_, i) => {
    const at = `at (${4 + 4 * (i % 10)}, ${5 + 4 * Math.floor(i / 10)})`;
    const size = (30 + i / 10) / 100;
    return [
      `gate ${at} length ${3 * size} amplitude 0.5 speed 1`,
      `bumper ${at} radius ${size}`,
      `pad ${at} angle ${i}`,
      `fan ${at} angle ${i}`,
      `wheel ${at}`,
      `windmill ${at} period ${10 * size}`,
      `pickup ${at}`,
    ][i % 7];
  });
  return `hole Crowded {\npar 9\nmap {\n${rows.join("\n")}\n}\n${devices.join("\n")}\n}`;
}
