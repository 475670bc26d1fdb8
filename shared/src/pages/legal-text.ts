// Not in the catalogue, because a legal text is translated only by the firm.

const COMPLAINTS = `<h2>Questions and complaints</h2>
<p>Use the <a href="/contact">contact form</a>, which gives you a ticket number.</p>`;

export const TERMS = {
  lead: "What you and {brand} agree to when you book a driver.",
  content: `<h2>The service</h2>
<p>We arrange a driver for a vehicle that you provide. We do not supply vehicles. You must be 18 or older to open an account, and you are responsible for keeping its password to yourself.</p>
<h2>Bookings</h2>
<p>A booking is made when the site shows it as confirmed. All times are India time. An hourly booking lasts 1 to {most_hours} hours. A daily booking lasts 1 to {most_days} days; each day is 24 hours from the start time and includes up to {duty_hours} hours on duty.</p>
<h2>Price and payment</h2>
<p>{tariff_note} The price is the driver's rate times the duration, and includes tax. {extra_charges}</p>
<p>If we agree another price or an added charge with you, your bill shows it. A later change of rate does not affect a booking already made. {how_you_pay} Fuel is yours to buy.</p>
<h2>Your vehicle</h2>
<ul>
<li>It must be roadworthy, and you must have the right to use it.</li>
<li>Its registration, insurance and pollution certificate must be valid and available during the trip.</li>
<li>The driver may decline a vehicle that is unsafe, and any request to break the law or to drive without rest.</li>
</ul>
<h2>Cancelling</h2>
<p>You can move or cancel a booking under My Bookings until the trip starts. If your driver cannot come, we may send another at the same price, and will tell you. If we have to cancel, you owe nothing. The <a href="/refund">Refund Policy</a> covers anything already paid.</p>
<h2>If something goes wrong</h2>
<p>Tell us within 24 hours, so that we can look into it while it is fresh. These terms are governed by the law of India, and nothing in them takes away your rights as a consumer.</p>
${COMPLAINTS}`,
};

export const PRIVACY = {
  lead: "What we store about you, and why.",
  content: `<h2>Adults only</h2>
<p>This service is not for anyone under 18. If you think that a child has opened an account, tell us and we will close it.</p>
<h2>What we store</h2>
<ul>
<li><strong>Your account:</strong> your name, email and mobile number, a one-way hash of your password, and when you accepted this notice.</li>
<li><strong>Your bookings:</strong> the times, places, requests, price and any mobile number that you give, with a history of changes, your payments, and any billing details.</li>
<li><strong>A record for your mobile number:</strong> made when you book, here or by phone. It has your name, email and city, and what our staff add: your usual pickup, your car, drivers to send or not to send, and notes.</li>
<li><strong>Your reviews:</strong> shown on the driver's page and their city's page, with your first name.</li>
<li><strong>Your messages:</strong> what you send through the contact form.</li>
<li><strong>Your application to drive:</strong> your details and pictures, until we have decided on it, and for at most {application_days} days.</li>
<li><strong>Your network address:</strong> briefly when you login, and as a one-way hash with a message, only to limit abuse.</li>
</ul>
<h2>Who sees it</h2>
<p>Our staff, to run your bookings and answer you, and your driver, who is told what the trip needs. {razorpay_privacy} {texts_privacy} Anyone to whom you give a trip's link for family sees its driver, places and progress. We do not sell your data, and this site carries no advertising or analytics.</p>
<h2>Cookies</h2>
<p>One keeps you logged in for up to {login_days} days. One carries a notice to the next page. Others hold a half-filled booking form, the number that awaits a code, or the ticket number of your message, for an hour. A driver's phone has one that keeps their own page open. None tracks you.</p>
<h2>Your choices</h2>
<p>Under <a href="/account">Account</a> you can correct your details and email, download your data, or close the account once every bill and refund is settled. Closing erases your details, and your messages too if your email is verified. A last mail about a cancelled trip or a bill is deleted once it has gone, or after a day. For our accounts we keep each booking's driver, times and money, with any payment reference, but without your name or places. Invoices and receipts that have been issued are kept as they are, as tax law requires.</p>
<p>Your download and closing take in your number's record if it is yours alone. If you book by phone, or someone else has booked with your number, ask us for a copy or to erase it. A number that we have blocked is kept, so that the block holds.</p>
${COMPLAINTS}`,
};

export const REFUND = {
  lead: "{how_you_pay} This policy covers whatever you have paid. If that is nothing, cancelling costs nothing.",
  content: `<h2>If you cancel</h2>
<ul>
<li>{full_refund_hours} hours or more before the start: a full refund.</li>
<li>Closer than that: {late_refund}.</li>
<li>If you do not turn up: no refund.</li>
</ul>
<p>You see the exact amount before you confirm. A trip that you move within {full_refund_hours} hours of its start counts as cancelled late if you cancel it afterwards. If we move it, the hours count from its new start, and if that leaves you fewer than {full_refund_hours} you get a full refund. A booking keeps the policy that it was made under.</p>
<h2>If we or the driver cancel</h2>
<p>You get a full refund, whenever it happens.</p>
<p>{payment_hold}</p>
<h2>If the service fell short</h2>
<p>Report it within 24 hours of the trip, with your booking ID. We will hear from the driver too, and tell you what we can refund.</p>
<h2>How refunds are paid</h2>
<p>We process a refund within 5-7 business days, to the original payment method.</p>
${COMPLAINTS}`,
};
