// Sound. The runtime's samples are played as short buffers, each of which starts on the very sample
// after the one before, so that the joins cannot be heard.

/** audio.Rate. The browser converts the whole stream to the device's rate, and not buffer by buffer. */
const sampleRate = 44100;

const sound = {
  /** @type {AudioContext | null} It is made at the first gesture, before which browsers allow no sound. */
  context: null,
  /** The sample, on the context's clock, at which the next buffer starts. */
  next: 0,
  /** How many seconds are kept ready. It grows if they run out, and shrinks while they do not. */
  reserve: 0.07,
  /** Whether the last request for samples was met. */
  isFlowing: false,
};

/** Asks the runtime for what the reserve lacks. */
function feedSound() {
  const [leastReserve, mostReserve, growth, decay] = [0.07, 0.3, 1.5, 0.9998];
  const timeToStart = 0.02;
  const leastSamples = 1024; // since a buffer costs much the same whatever its length
  const { context } = sound;
  if (context?.state !== "running" || isPaused()) return;
  const now = context.currentTime;
  const hasRunOut = sound.next <= now * sampleRate;
  if (hasRunOut && sound.isFlowing) sound.reserve = Math.min(sound.reserve * growth, mostReserve);
  else sound.reserve = Math.max(sound.reserve * decay, leastReserve);
  if (hasRunOut) sound.next = Math.ceil((now + timeToStart) * sampleRate);
  const lacking = Math.ceil((now + context.baseLatency + sound.reserve) * sampleRate) - sound.next;
  if (lacking < leastSamples) return;
  const before = sound.next;
  tell("wantSamples", lacking);
  sound.isFlowing = sound.next > before;
  if (!sound.isFlowing && hasRunOut) sound.next = 0; // so that the next sound is given its time to start
}

/**
 * Plays pairs of 16-bit samples, left and right, that lie in the runtime's memory, after those before them.
 * @type {(address: number, count: number) => void}
 */
function playSamples(address, count) {
  const fullScale = 0x8000;
  const { context } = sound;
  if (!context) return;
  const samples = new Int16Array(memory.buffer, address, 2 * count);
  const buffer = context.createBuffer(2, count, sampleRate);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  for (let i = 0; i < count; i++) {
    left[i] = samples[2 * i] / fullScale;
    right[i] = samples[2 * i + 1] / fullScale;
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(sound.next / sampleRate);
  sound.next += count;
}

function followPauseWithSound() {
  if (isPaused()) void sound.context?.suspend();
  else void sound.context?.resume();
}

/** Starts the sound, or starts it again after a phone has taken it away. */
function wakeSound() {
  const feedInterval = 20; // for while the game dozes, and asks for no refreshes
  if (navigator.userActivation?.hasBeenActive === false || !("AudioContext" in globalThis)) return;
  if (!sound.context) {
    sound.context = new AudioContext({ sampleRate });
    setInterval(feedSound, feedInterval);
  }
  if (sound.context.state !== "running") followPauseWithSound();
}

function startSound() {
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(gesture, wakeSound);
}

offer("playSamples", playSamples);
