// The browser's microphone, and its decoders.

/** @typedef {{stop: () => void, file: Promise<Blob>}} Recording */

/**
 * It ends when it is stopped, or at the limit.
 * @param {number} limit in milliseconds
 * @returns {Promise<Recording>}
 */
export async function record(limit) {
  // Browsers offer no microphone to a page that came by plain HTTP.
  if (!navigator.mediaDevices) throw new DOMException("the page is not secure", "SecurityError");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  try {
    const recorder = new MediaRecorder(stream);
    /** @type {Promise<Blob>} */
    const file = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
    const stop = () => recorder.state === "inactive" || recorder.stop();
    recorder.start();
    setTimeout(stop, limit);
    return { stop, file: file.finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}

/**
 * A sound file's samples, in one channel.
 * @param {Blob} file
 * @param {number} rate
 */
export async function decode(file, rate) {
  const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(await file.arrayBuffer());
  const samples = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++)
    sound.getChannelData(channel).forEach((sample, at) => (samples[at] += sample));
  return samples;
}
