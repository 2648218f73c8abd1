"""A script that gives a browser 100 saved wins, with the log that it is passed."""

KEEP_A_HISTORY = """(log) => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("kingtut:game:"));
  const game = { ...JSON.parse(localStorage[key]), log, status: "won", touchedAt: 1 };
  for (let count = 0; count < 100; count++) {
    const id = crypto.randomUUID();
    localStorage[`kingtut:game:${id}`] = JSON.stringify({ ...game, id });
  }
}"""
