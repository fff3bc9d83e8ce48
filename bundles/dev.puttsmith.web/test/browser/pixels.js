/** @typedef {import("./browser-session.js").BrowserSession} BrowserSession */

/**
 * How many pixels are near this colour of full and empty channels, in light or in shade.
 * @param {BrowserSession} session @param {number[]} rgb
 */
export async function pixelsOf({ page }, rgb) {
  const shot = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ({ base64, wanted }) => {
      const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
      const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
      paper?.drawImage(image, 0, 0);
      const data = paper?.getImageData(0, 0, image.width, image.height).data ?? [];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (wanted.every((full, c) => (full ? data[i + c] > 150 : data[i + c] < 30))) count++;
      }
      return count;
    },
    { base64: shot, wanted: rgb },
  );
}
