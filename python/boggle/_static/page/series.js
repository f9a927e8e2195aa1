// Which of a page's games can be played today, and the streak of a daily series.

/** The date where the reader is, as in `2026-12-25`. */
export function localDate(daysAgo = 0) {
  const day = new Date();
  day.setDate(day.getDate() - daysAgo);
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** The numbers of the games that can be played. The first always can, whatever its date. */
export function openGames(games) {
  const isOpen = (number) => number === 0 || (games[number].date ?? "") <= localDate();
  return [...games.keys()].filter(isOpen);
}

/** The days in a row whose game was begun on its own date. It stands until a whole day is missed. */
export function streakOf(datesOnTime) {
  const first = datesOnTime.includes(localDate()) ? 0 : 1;
  let days = 0;
  while (datesOnTime.includes(localDate(first + days))) days += 1;
  return days;
}
