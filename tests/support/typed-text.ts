/** Pairs that look alike, or differ only by the keyboard: as stored, and as searched for. */
export const SAME_WORDS = [
  ["दर्\u200dया", "दऱ्या"],
  ["लक्\u200cष्मी", "लक्ष्मी"],
  ["അവര്\u200d", "അവർ"],
  ["എൻ്റെ", "എന്റെ"],
  ["শরৎ", "শরত্\u200d"],
  ["\u095bरा", "जरा"],
  ["अ\u0949टो", "ऑटो"],
  ["\u0643\u0631\u064a\u0645", "\u06a9\u0631\u06cc\u0645"],
  ["D’Souza", "d'souza"],
  ["JOSÉ", "jose"],
  ["Two  Spaces", "two\u00a0spaces"],
  ["Gate–१२", "gate-12"],
];
