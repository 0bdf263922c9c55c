// The session's speakers. Nothing is fetched or played before the first gesture.

import { hideBanner, showBanner } from "page/banners.js";

const FADE_SECONDS = 0.8;
const REPEAT_SECONDS = 0.045;
const UNDER_CUE = 0.2;

export function createSound(site, { download, unbundle }) {
  const volumes = { music: 0, effects: 0 };
  const sounding = new Map();
  let context, music, duck, effectsGain, effects;
  let wanted = null;
  let tune = { name: null };

  const decode = (data) => context.decodeAudioData(data.slice(0));

  function failed(error, again) {
    const retry = () => {
      hideBanner("sound");
      again();
    };
    const action = { label: "Try again", do: retry };
    showBanner("sound", `The sound could not be loaded. ${error.message}`, { action, closable: true });
  }

  async function loadEffects() {
    effects = new Map();
    try {
      for (const [name, data] of await download(site.effects, unbundle)) {
        // A browser that cannot play Ogg Vorbis stays silent.
        decode(data.slice().buffer).then((buffer) => effects.set(name, buffer), () => {});
      }
    } catch (error) {
      effects = null;
      failed(error, update);
    }
  }

  async function changeTune(name) {
    tune.gain?.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
    tune.source?.stop(context.currentTime + FADE_SECONDS);
    const mine = (tune = { name });
    const file = new Map(site.tunes).get(name);
    if (!file || !new Audio().canPlayType('audio/ogg; codecs="vorbis"')) return;
    try {
      const buffer = await download(file, decode);
      if (tune !== mine) return;
      mine.gain = new GainNode(context, { gain: 0 });
      mine.gain.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 2);
      mine.source = new AudioBufferSourceNode(context, { buffer, loop: true });
      mine.source.connect(mine.gain).connect(duck);
      mine.source.start();
      if (effects) hideBanner("sound");
    } catch (error) {
      if (tune !== mine) return;
      tune = { name: null };
      failed(error, update);
    }
  }

  function update() {
    if (!context) return;
    music.gain.value = volumes.music / 100;
    effectsGain.gain.value = volumes.effects / 100;
    if (volumes.effects && !effects) loadEffects();
    const audible = volumes.music ? wanted : null;
    if (audible !== tune.name) changeTune(audible);
  }

  function wake() {
    if (!context && window.AudioContext) {
      context = new AudioContext();
      [music, duck, effectsGain] = [0, 0, 0].map(() => new GainNode(context));
      duck.connect(music).connect(context.destination);
      // Many blows at once would clip.
      const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 0, ratio: 20, attack: 0 });
      effectsGain.connect(limiter).connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
      // After the gesture's own work, which may change the tune.
      setTimeout(update);
    }
    if (context && context.state !== "running") context.resume();
  }

  for (const gesture of ["click", "keydown", "touchend"]) addEventListener(gesture, wake);
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));

  return {
    music(name) {
      wanted = name || null;
      update();
    },
    effect(name) {
      const buffer = volumes.effects && effects?.get(name);
      const before = sounding.get(name);
      if (!buffer || context.state !== "running" || context.currentTime < before?.began + REPEAT_SECONDS) return;
      const [source, now] = [new AudioBufferSourceNode(context, { buffer }), context.currentTime];
      before?.source.stop();
      source.connect(effectsGain);
      source.start();
      sounding.set(name, { source, began: now });
      if (site.cues.includes(name)) {
        duck.gain.cancelScheduledValues(now).setTargetAtTime(UNDER_CUE, now, 0.08);
        duck.gain.setTargetAtTime(1, now + buffer.duration * 0.7, FADE_SECONDS / 3);
      }
    },
    volumes(forMusic, forEffects) {
      Object.assign(volumes, { music: forMusic, effects: forEffects });
      update();
    },
    close: () => context?.close(),
  };
}
