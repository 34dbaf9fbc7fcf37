// A stand-in for the Web Speech API's synthesis, after its specification: utterances wait in a
// queue, `cancel` ends them with an error, and the voices are listed late. `spoken` has each start.

(() => {
  const make = (name, lang, localService) => ({ name, lang, localService, default: !localService });
  const voices = [make("Far", "en-US", false), make("Near", "en-GB", true), make("Fjern", "nb-NO", false)];
  const MS_A_LETTER = 60;
  const queue = [];
  let listed = [];
  let timer;
  globalThis.spoken = [];

  class Utterance extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
      for (const type of ["start", "end", "error"]) {
        this.addEventListener(type, (event) => this[`on${type}`]?.(event));
      }
    }
  }

  const begin = () => {
    const [first] = queue;
    if (!first?.text) return; // as in Chromium on Linux, an empty one holds up the rest
    first.dispatchEvent(new Event("start"));
    timer = setTimeout(() => {
      queue.shift().dispatchEvent(new Event("end"));
      begin();
    }, first.text.length * MS_A_LETTER);
  };

  const synthesis = {
    getVoices: () => listed,
    speak(utterance) {
      const { text, voice, volume } = utterance;
      const waits = queue.length > 0;
      if (volume) globalThis.spoken.push({ text, voice: voice.name, waits });
      if (queue.push(utterance) === 1) begin();
    },
    cancel() {
      clearTimeout(timer);
      for (const one of queue.splice(0)) setTimeout(() => one.dispatchEvent(new Event("error")));
    },
  };
  setTimeout(() => {
    listed = voices;
    synthesis.onvoiceschanged?.(new Event("voiceschanged"));
  }, 500);
  Object.defineProperty(globalThis, "speechSynthesis", { value: synthesis });
  globalThis.SpeechSynthesisUtterance = Utterance;
})();
