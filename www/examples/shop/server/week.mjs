const SHOP_DAY = new Intl.DateTimeFormat("en", {
  timeZone: "Europe/Madrid",
  year: "numeric",
  month: "numeric",
  day: "numeric",
});

/**
 * The Monday that begins the week of `now` in the shop's time zone, like `2027-05-31`.
 * @param {Date} now
 */
export function weekOf(now) {
  const parts = Object.fromEntries(
    SHOP_DAY.formatToParts(now).map(({ type, value }) => [type, Number(value)]),
  );
  const day = new Date(Date.UTC(parts.year, parts.month - 1, parts.day));
  day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  return day.toISOString().slice(0, 10);
}
