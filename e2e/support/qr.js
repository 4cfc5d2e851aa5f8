import jsQR from "jsqr";

/** What a camera reads off the QR code on screen. */
export async function scanned(page) {
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const [pixels, side] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
      context.drawImage(image, 0, 0);
      return [context.getImageData(0, 0, image.width, image.width).data, image.width];
    },
    [...shot],
  );
  return jsQR(Uint8ClampedArray.from(pixels), side, side)?.data;
}
