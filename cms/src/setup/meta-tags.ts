// None names the brand, which is a setting. The site translates these words by finding them in its catalogue.
export const STARTING_META_TAGS = [
  {
    page_path: "/",
    title: "Book Professional Car Drivers by the Hour or Day",
    description:
      "Hire a professional driver for your own car. See rates, languages and experience, and book online in minutes.",
    keywords: "driver on hire, hourly driver, outstation driver, acting driver",
  },
  {
    page_path: "/drivers",
    title: "Find Your Perfect Driver",
    description: "Compare drivers by city, vehicle, rating and rate, and see who is free when you need them.",
  },
  {
    page_path: "/book/:driverId",
    description: "See this driver's rates and free times, and book by the hour or the day.",
  },
  {
    page_path: "/how-it-works",
    title: "How Hiring a Driver Works",
    description: "Four steps from choosing a driver to handing over the keys.",
  },
  { page_path: "/blog", description: "Advice on road trips, city errands and getting the best from a hired driver." },
  { page_path: "/blog/:postId", description: "Advice for travelling in your own car with a hired driver." },
  { page_path: "/contact", description: "Ask us about a booking, a driver or a longer hire." },
  {
    page_path: "/faq",
    title: "Questions About Hiring a Driver",
    description: "Answers on booking, paying, cancelling, rates and what happens if a driver is late.",
  },
  { page_path: "/terms", title: "Terms of Service", description: "What you and we agree to when you book a driver." },
  {
    page_path: "/privacy",
    title: "Privacy Policy",
    description: "What we store about you, why, and how to have it changed or removed.",
  },
  {
    page_path: "/refund",
    title: "Refund Policy",
    description: "What happens when you cancel, when we do, and when a trip goes wrong.",
  },
];
