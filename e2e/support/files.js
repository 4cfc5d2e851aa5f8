// Real picture files, encoded by the browser.

export const file = (name, buffer) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });

/** Red above and blue below, with stripes that set picture `number` apart. `grain` makes it weigh what a photo does. */
export async function picture(page, number, type, width = 400, height = 300, grain = false) {
  const encoded = await page.evaluate(
    ([number, type, width, height, grain]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d");
      const fill = (colour, ...box) => Object.assign(context, { fillStyle: colour }).fillRect(...box);
      fill("#f00", 0, 0, width, height / 2);
      fill("#00f", 0, height / 2, width, height / 2);
      for (let bit = 0; bit < 6; bit++) fill((number >> bit) & 1 ? "#fff" : "#000", width * (0.32 + bit * 0.06), height * 0.4, width * 0.06, height * 0.2);
      if (grain) {
        const noise = new OffscreenCanvas(128, 128).getContext("2d");
        noise.putImageData(new ImageData(crypto.getRandomValues(new Uint8ClampedArray(65536)), 128), 0, 0);
        context.globalAlpha = 0.15;
        fill(context.createPattern(noise.canvas, "repeat"), 0, 0, width, height);
      }
      return canvas.toDataURL(`image/${type}`).split(",")[1];
    },
    [number, type, width, height, grain],
  );
  return Buffer.from(encoded, "base64");
}

export const SECRET = "GPS 31.2304N 121.4737E";

/** Adds EXIF that says "turn a quarter clockwise", and a place. */
export function asFromPhone(jpeg) {
  const exif = Buffer.concat([Buffer.from("457869660000" + "4d4d002a00000008" + "0001011200030000000100060000" + "00000000", "hex"), Buffer.from(SECRET)]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
}

export const GIF = Buffer.from("47494638396101000100800000" + "00c000ffffff" + "2c00000000010001000002024401003b", "hex");
export const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="console.error('ran')"><script>console.error("ran")</script><circle cx="4" cy="4" r="4" fill="gold"/></svg>`;

/** The colour of an image at a point, as "red", "blue" or "other". */
export const colourAt = (image, across, down) =>
  image.evaluate(
    async (element, [across, down]) => {
      await element.decode();
      const context = new OffscreenCanvas(100, 100).getContext("2d");
      context.drawImage(element, 0, 0, 100, 100);
      const [red, , blue] = context.getImageData(across, down, 1, 1).data;
      return red - blue > 150 ? "red" : blue - red > 150 ? "blue" : "other";
    },
    [across, down],
  );
