// Says a word aloud, but only by a voice of the device itself: any other sends the text away.

export function localVoice(language: string): SpeechSynthesisVoice | undefined {
  const voices =
    globalThis.speechSynthesis
      ?.getVoices()
      .filter(({ localService, lang }) => localService && lang.startsWith(language)) ?? [];
  return (
    voices.find((voice) => voice.default) ??
    voices.find(({ lang }) => lang === navigator.language) ??
    voices[0]
  );
}

export function speak(word: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(word), { voice, lang: voice.lang, rate: 0.8 }),
  );
}
