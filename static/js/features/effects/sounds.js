/** Soft, synthesised sounds. Off unless the player asks. */

import { HINT, UNDO } from "../../engine/history.js";
import { isOn } from "../../site/preferences.js";

/** @import { Change } from "../../game/table.js" */

const NOTES_HZ = {
  turn: [220],
  undo: [294, 220],
  remove: [440, 587],
  stuck: [294, 262, 196],
  won: [392, 494, 587, 784, 988],
};
const GAP_S = 0.09;
const RING_S = 0.35;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Change} change */
export function soundMove({ table, before, actions }) {
  const action = actions.at(-1);
  if (!action || action === HINT || !isOn("sounds")) return;
  const { status, removed } = table.position;
  const ended = status !== "playing" && status !== before.position.status;
  if (action === UNDO) play(NOTES_HZ.undo);
  else if (ended) play(NOTES_HZ[status]);
  else play(removed.length > before.position.removed.length ? NOTES_HZ.remove : NOTES_HZ.turn);
}

/** @param {number[]} notes */
function play(notes) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [at, frequency] of notes.entries()) {
    const start = audio.currentTime + at * GAP_S;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.08, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  }
}
