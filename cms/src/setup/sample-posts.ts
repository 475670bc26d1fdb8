/** Removing the sample data deletes the posts that still have this author. */
export const SAMPLE_AUTHOR = "Sample post";

/** `file` names the post's text and illustration in cms/samples. */
export const SAMPLE_POSTS = [
  {
    file: "hourly-or-daily",
    title: "Hourly or Daily: Which Hire Costs Less?",
    excerpt: "One division tells you when a full day becomes the cheaper booking. Here it is, with a worked example.",
    category: "Booking Tips",
    tags: ["Rates", "City Trips"],
    imageAlt: "A clock and a calendar in front of a city skyline",
    daysAgo: 3,
  },
  {
    file: "hill-trip",
    title: "Planning a Hill Trip With a Hired Driver",
    excerpt: "Mountain roads are slow and tiring. Plan the days round your driver's rest and everyone arrives happier.",
    category: "Road Trips",
    tags: ["Outstation", "Safety"],
    imageAlt: "A road winding between pine trees towards snowy peaks",
    daysAgo: 10,
  },
  {
    file: "handing-over-keys",
    title: "Five Minutes Before You Hand Over the Keys",
    excerpt: "A short walk round the car and a word about its habits prevent most of what can go wrong on a trip.",
    category: "Booking Tips",
    tags: ["Safety", "City Trips"],
    imageAlt: "A car key beside a ticked checklist",
    daysAgo: 18,
  },
];
