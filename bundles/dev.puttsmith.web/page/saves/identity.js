import { storedKeys, storedValue } from "./storage.js";

/**
 * What a game is known by. An update may change any one of these, so none decides alone.
 * @typedef {object} Identity
 * @property {string} name of its course
 * @property {string} title
 * @property {string} folder of its address
 * @property {string} project the id that its export has
 * @property {number[]} maps a checksum for each of its holes and pieces
 */

/** @param {string} text */
const checksum = (text) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);

/** @param {Window["puttsmith"]} game @param {string} title @returns {Identity} */
export function identityOf({ id, course }, title) {
  const holes = [...course.holes, ...course.pieces.map(({ body }) => body)];
  return {
    name: course.name,
    title,
    folder: location.pathname.replace(/[^/]*$/, ""),
    project: id,
    maps: holes.map(({ name, rows, land }) => checksum(JSON.stringify([name, rows, land.lanes]))),
  };
}

/**
 * Finds this game's saves among those of its host.
 * @param {Identity} identity @param {Design} course @param {string[]} sections
 * @returns what their keys begin with; for a new player, a beginning that no game has
 */
export function prefixOf(identity, course, sections) {
  const taken = new Set(storedKeys().flatMap((key) => key.match(/^puttsmith:.*:/) ?? []));
  let best = { prefix: "", likeness: 0 };
  for (const prefix of [...taken].sort()) {
    const likeness = likenessOf(prefix, identity, course, sections);
    if (likeness > best.likeness) best = { prefix, likeness };
  }
  let prefix = `puttsmith:${identity.project}:`;
  for (let n = 2; taken.has(prefix); n++) prefix = `puttsmith:${identity.project}@${n}:`;
  return best.prefix || prefix;
}

/**
 * @param {string} prefix @param {Identity} mine @param {Design} course @param {string[]} sections
 * @returns in how many ways the game that saved there is like this one; 0 if it is another
 */
function likenessOf(prefix, mine, course, sections) {
  const keyed = prefix.split(/[:@]/)[1];
  const saved = sections.map((section) => storedValue(prefix + section)).find((it) => it?.folder);
  // With all of it damaged, only the key can tell.
  if (!saved) return keyed === mine.project || keyed === mine.name ? 1 : 0;
  const known = storedValue(`${prefix}identity`)?.data;
  const name = (known?.name ?? keyed) === mine.name;
  const title = saved.title === mine.title;
  const folder = saved.folder === mine.folder;
  const project = (known?.project ?? keyed) === mine.project;
  const content = Array.isArray(known?.maps)
    ? mine.maps.some((map) => known.maps.includes(map))
    : name || namesAny(prefix, course);
  const same = folder
    ? name || title || content
    : project
      ? content || (name && title)
      : title && content;
  return same ? [name, title, folder, project, content].filter(Boolean).length : 0;
}

/**
 * Saves of 0.1.0 have no identity, but they name the holes and the run that were played.
 * @param {string} prefix @param {Design} course
 */
function namesAny(prefix, { holes, rulebook }) {
  const best = storedValue(`${prefix}best`)?.data;
  const picks = storedValue(`${prefix}picks`)?.data;
  return (
    holes.some(({ name }) => typeof best?.[name] === "number") ||
    (rulebook?.runs ?? []).some(({ name }) => name === picks?.run)
  );
}
