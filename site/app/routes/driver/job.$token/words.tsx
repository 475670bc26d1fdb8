import type { ReactNode } from "react";

const WORDS = {
  job: ["Job", "ड्यूटी"],
  customer: ["Customer", "ग्राहक"],
  starts: ["Start", "शुरू"],
  ends: ["End", "समाप्त"],
  pickup: ["Pickup", "कहाँ से"],
  dropoff: ["Dropoff", "कहाँ तक"],
  trip: ["Trip", "यात्रा"],
  local: ["Round trip", "आना-जाना"],
  one_way: ["One-way", "एक तरफ़"],
  outstation: ["Outstation", "शहर से बाहर"],
  comesBack: ["Back to the pickup", "वापस वहीं"],
  car: ["Car", "गाड़ी"],
  requests: ["Requests", "ग्राहक की सूचना"],
  fare: ["Fare", "किराया"],
  prepaid: ["Already paid", "भुगतान हो चुका है"],
  map: ["Map", "नक्शा"],
  office: ["Office", "ऑफ़िस"],

  new: ["You have a new job.", "आपके लिए नई ड्यूटी है।"],
  moved: ["This job has changed. Read it again.", "इस ड्यूटी में बदलाव हुआ है। इसे दोबारा पढ़ें।"],
  cancelled: ["This job is cancelled. Do not go.", "यह ड्यूटी रद्द हो गई है। आपको नहीं जाना है।"],
  acknowledge: ["I have seen this", "मैंने देख लिया"],
  waiting: ["Open this page again when you reach the customer.", "ग्राहक के पास पहुँचकर यह पेज फिर से खोलें।"],
  code: ["Ask the customer for the 4-digit code", "ग्राहक से 4 अंकों का कोड पूछें"],
  start: ["Start trip", "यात्रा शुरू करें"],
  driving: ["The trip has started.", "यात्रा शुरू हो चुकी है।"],
  ending: ["The trip is over", "यात्रा पूरी हो गई"],
  end: ["Yes, end trip", "हाँ, यात्रा समाप्त करें"],
  due: ["Still to collect", "लेना बाकी"],
  dueNote: ["Tolls and parking are added when you save them.", "टोल और पार्किंग सेव करने पर इसमें जुड़ जाएँगे।"],
  dutyHours: ["Whole hours on duty, all days together", "सभी दिनों की ड्यूटी के कुल घंटे (पूरे घंटों में)"],
  tolls: ["Tolls you paid (₹)", "आपने जो टोल दिया"],
  parking: ["Parking you paid (₹)", "आपने जो पार्किंग दी"],
  cash: ["Cash from the customer (₹)", "ग्राहक से मिला नकद"],
  save: ["Save", "सेव करें"],
  saved: ["Saved.", "सेव हो गया।"],
  closed: ["The office has closed this bill. Thank you.", "ऑफ़िस ने यह बिल बंद कर दिया है। धन्यवाद।"],

  handedOver: [
    "Another driver has taken over. Enter only your own costs and cash.",
    "अब यह ड्यूटी दूसरे ड्राइवर के पास है। सिर्फ़ अपना खर्च और नकद लिखें।",
  ],
  needsDutyHours: ["Enter your hours on duty, or no overtime is counted.", "ड्यूटी के घंटे लिखें, नहीं तो ओवरटाइम नहीं जुड़ेगा।"],
  tooLate: [
    "Not saved: the office had closed this bill. They can see what you sent. Please call them.",
    "सेव नहीं हुआ: ऑफ़िस यह बिल बंद कर चुका था। आपने जो भेजा, वह उन्हें दिखेगा। उन्हें फ़ोन करें।",
  ],
  changed_meanwhile: [
    "Not saved: the office has changed these amounts. Check them, and save again.",
    "सेव नहीं हुआ: ऑफ़िस ने ये रकम बदली हैं। जाँचकर दोबारा सेव करें।",
  ],
  unanswered: [
    "This may have been saved. Check below, and send it again if not.",
    "हो सकता है यह सेव हो गया हो। नीचे देखें, न हुआ हो तो दोबारा भेजें।",
  ],
  wrong_code: ["That code is wrong. Ask the customer again.", "कोड गलत है। ग्राहक से दोबारा पूछें।"],
  too_many_attempts: ["Too many wrong codes. Call the office.", "कई बार गलत कोड डाला गया। ऑफ़िस को फ़ोन करें।"],
  invalid_input: ["Check what you typed.", "जो लिखा है उसे जाँच लें।"],
  not_allowed_now: ["This job has changed. Read it again.", "इस ड्यूटी में बदलाव हुआ है। इसे दोबारा पढ़ें।"],
  unavailable: ["That did not work. Try again in a moment.", "यह नहीं हो पाया। थोड़ी देर में फिर कोशिश करें।"],
  gone: ["This link no longer works. Call the office.", "यह लिंक अब नहीं चलता। ऑफ़िस को फ़ोन करें।"],
} as const;

export type Word = keyof typeof WORDS;

export function wordFor(problemCode: string): Word {
  return problemCode in WORDS ? (problemCode as Word) : "unavailable";
}

/** Both languages at once, so that a driver has nothing to choose. */
export function Say({ word }: { word: Word }): ReactNode {
  const [english, hindi] = WORDS[word];
  return (
    <span className="say">
      {english} <span lang="hi">{hindi}</span>
    </span>
  );
}
