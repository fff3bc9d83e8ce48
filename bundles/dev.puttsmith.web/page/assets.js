/**
 * The content of one of the designer's files. It fails if there is no such file.
 * @param {Record<string, string>} assets data URIs by name
 * @param {string} file
 */
export async function bytesOf(assets, file) {
  const text = atob(assets[file].slice(assets[file].indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}
