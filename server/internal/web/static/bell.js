// The page's bell: a short tone, a buzz on a phone, and a mark on the tab until it is looked at.

const mark = "• ";

/** @type {AudioContext | undefined} */
let audio;

/** Rings. A browser plays the tone only once the player has pressed or touched something. */
export function ring() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.12);
  navigator.vibrate?.(80);
  if (!document.hasFocus() && !document.title.startsWith(mark)) {
    document.title = mark + document.title;
    addEventListener("focus", () => (document.title = document.title.replace(mark, "")), { once: true });
  }
}
