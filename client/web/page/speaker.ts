import type { Game } from "./game";

const CHUNK_SAMPLES = 1024;
const LEAD_SECONDS = 0.07; // lasts through a few slow frames, and is not yet heard as lag
const START_SECONDS = 0.015;

/** An iPhone then plays despite its silent switch. It also stops other apps' music, so the player must have asked. */
export function insistOnSound(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
}

/** Plays the game's synthesiser as a chain of short buffers, since a page on plain http has no AudioWorklet. */
export class Speaker {
  private context: AudioContext | undefined;
  private nextSample = 0;

  constructor(
    private readonly game: Game,
    private readonly sampleRate: number,
  ) {
    // A browser lets a page make sound only once the player has acted, and a phone takes that back after a call.
    for (const type of ["keydown", "pointerup", "touchend", "gamepadconnected"]) {
      addEventListener(
        type,
        () => {
          this.wake();
        },
        true,
      );
    }
    // After a visit to another app iOS may call it running, though its clock stands still.
    document.addEventListener("visibilitychange", () => {
      const context = this.context;
      if (!document.hidden)
        context
          ?.suspend()
          .then(() => context.resume())
          .catch(() => undefined);
    });
  }

  /** After each frame. True while there is more to come. */
  topUp(): boolean {
    const context = this.context;
    if (context?.state !== "running") {
      this.game.sound(4 * CHUNK_SAMPLES); // or all that was missed would come at once
      return false;
    }
    const now = context.currentTime * this.sampleRate;
    if (this.nextSample < now) this.nextSample = Math.ceil(now + START_SECONDS * this.sampleRate);
    while (this.nextSample < now + LEAD_SECONDS * this.sampleRate) {
      const samples = this.game.sound(CHUNK_SAMPLES);
      if (!samples) return false;
      const source = context.createBufferSource();
      source.buffer = context.createBuffer(1, CHUNK_SAMPLES, this.sampleRate);
      source.buffer.getChannelData(0).set(samples);
      source.connect(context.destination);
      source.start(this.nextSample / this.sampleRate);
      this.nextSample += CHUNK_SAMPLES;
    }
    return true;
  }

  private wake(): void {
    if (!("AudioContext" in window)) return;
    if (this.context?.state === "closed") {
      this.context = undefined; // its device has gone
      this.nextSample = 0;
    }
    // The game is played without sound if there is no device for it, or no permission.
    try {
      this.context ??= new AudioContext({ sampleRate: this.sampleRate });
    } catch {
      return;
    }
    if (this.context.state !== "running") this.context.resume().catch(() => undefined);
  }
}
