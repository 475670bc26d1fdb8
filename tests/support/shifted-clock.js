// Preloaded with `node --import`: starts this process's clock at CLOCK_STARTS_AT, so the product needs no test hook.
const shiftMs = Date.parse(process.env.CLOCK_STARTS_AT) - Date.now();
const realNow = Date.now;

Date.now = () => realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length ? args : [Date.now()], target),
});
