import { decodeQR } from "qr/decode.js";
import { el } from "../../../ui/dom.ts";

const LONGEST_SIDE = 1600;
const FRAME_MS = 150;

function readCode(
  source: CanvasImageSource,
  width: number,
  height: number,
  timeLimit?: number,
): string | null {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = el("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  try {
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.drawImage(source, 0, 0, canvas.width, canvas.height);
    return decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height), { timeLimit });
  } catch {
    // The library's way of saying that it sees no code.
    return null;
  }
}

export async function readPhoto(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  return picture && readCode(picture, picture.width, picture.height, 2000);
}

/** Reads every code that is held before the camera, until `signal` aborts or `video` leaves the page. */
export async function watchCamera(
  video: HTMLVideoElement,
  signal: AbortSignal,
  found: (text: string) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  try {
    video.srcObject = stream;
    await video.play();
    let last: string | null = null;
    while (!signal.aborted && video.isConnected) {
      const text = readCode(video, video.videoWidth, video.videoHeight);
      if (text && text !== last) found(text);
      last = text ?? last;
      await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
