// The solver, zip files and picture scaling, off the page's thread.
import start, { Zip, ZipWriter, readBoard, study } from "../pkg/worker.js";

const TILE_SIDE = 256;
/** The shorter side of the copy that is kept for cropping again. */
const SOURCE_SIDE = 640;
const THUMBNAIL_SIDE = 16;

/** @type {Promise<unknown> | undefined} */
let started;
const engine = () => (started ??= start());
/** @type {Map<number, Zip>} */
const zips = new Map();
let opened = 0;

/**
 * Drawing afresh leaves all metadata behind.
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {number} width
 * @param {number} height
 * @param {[number, number, number, number]} part
 */
function draw(picture, width, height, part = [0, 0, picture.width, picture.height]) {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, ...part, 0, 0, canvas.width, canvas.height);
  return context;
}

/** Bytes rather than a Blob, which some browsers cannot store. @param {OffscreenCanvas} canvas */
async function encode(canvas) {
  const blob = await canvas.convertToBlob({ type: "image/webp", quality: 0.88 });
  return { type: blob.type, bytes: await blob.arrayBuffer() };
}

/**
 * @param {ImageBitmap | OffscreenCanvas} source
 * @param {number[]} crop across, down and zoom, in percent
 */
async function cut(source, [across, down, zoom]) {
  const side = (Math.min(source.width, source.height) * 100) / zoom;
  const [left, top] = [((source.width - side) * across) / 100, ((source.height - side) * down) / 100];
  const { canvas } = draw(source, TILE_SIDE, TILE_SIDE, [left, top, side, side]);
  const small = draw(canvas, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  return { tile: await encode(canvas), thumbnail: small.getImageData(0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE).data };
}

export const jobs = {
  /** @param {string} code */
  study: (code) => engine().then(() => study(code)),

  /** @param {Parameters<typeof readBoard>} args */
  readBoard: (...args) => engine().then(() => readBoard(...args)),

  /** @param {Blob} file */
  async shrink(file) {
    const bitmap = await createImageBitmap(file, { imageOrientation: "from-image" });
    const { width, height } = bitmap;
    const scale = Math.min(1, SOURCE_SIDE / Math.min(width, height), (4 * SOURCE_SIDE) / Math.max(width, height));
    const { canvas } = draw(bitmap, width * scale, height * scale);
    bitmap.close();
    const [source, middle] = await Promise.all([encode(canvas), cut(canvas, [50, 50, 100])]);
    return { source, ...middle };
  },

  /** @type {(source: Blob, crop: number[]) => ReturnType<typeof cut>} */
  crop: async (source, crop) => cut(await createImageBitmap(source), crop),

  /** @param {Blob} file */
  async openZip(file) {
    await engine();
    const zip = new Zip(new Uint8Array(await file.arrayBuffer()));
    try {
      /** @type {{name: string, faces: {name: string, picture?: string}[]} | null} */
      const manifest = JSON.parse(zip.manifest());
      const paths = [];
      for (let path; (path = zip.path(paths.length)); ) {
        const utf8 = new TextDecoder().decode(path);
        paths.push(utf8.includes("\ufffd") ? new TextDecoder("gbk").decode(path) : utf8);
      }
      zips.set(++opened, zip);
      return { handle: opened, manifest, paths };
    } catch (error) {
      zip.free();
      throw error;
    }
  },

  /** @type {(handle: number, index: number) => Blob} */
  unzip(handle, index) {
    if (index < 0) throw new Error("damaged");
    return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zips.get(handle)?.read(index))]);
  },

  /** @param {number} handle */
  closeZip(handle) {
    zips.get(handle)?.free();
    zips.delete(handle);
  },

  /** Only the cropped tiles go in: what was cropped away stays private. @param {import("./database.js").Theme} theme */
  async zip({ name, faces }) {
    await engine();
    const writer = new ZipWriter();
    const listed = faces.map(({ name, tile }, index) => {
      if (!tile) return { name };
      const picture = `pictures/${index + 1}.${tile.type.split("/")[1]}`;
      writer.add(picture, new Uint8Array(tile.bytes));
      return { name, picture };
    });
    return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (writer.finish(JSON.stringify({ name, faces: listed })))]);
  },
};

self.onmessage = async ({ data: { id, job, args } }) => {
  try {
    const run = /** @type {(...args: unknown[]) => unknown} */ (jobs[/** @type {keyof typeof jobs} */ (job)]);
    self.postMessage({ id, value: await run(...args) });
  } catch (error) {
    self.postMessage({ id, failure: error instanceof Error ? error.message : "damaged" });
  }
};
