// The hall's tunes, by Web Audio.

/** @import { Note } from "./types.js" */

const LOUDNESS = 0.15;

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sound only from a tap or a key onwards. */
export function allowSound() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Note[]} notes */
export function play(notes) {
  // A tune given to a suspended context would sound later, out of its place.
  if (audio?.state !== "running") return;
  let start = audio.currentTime;
  for (const [hertz, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    const end = start + seconds * 1.5; // it rings on into the next note
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start += seconds;
  }
}
