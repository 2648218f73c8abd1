"""Gives a browser as many games as pruning lets it keep."""

from playwright.sync_api import Page

from tests.support.lines import WIN

SENDING_MS = 60_000
ADD_100_WINS = """(log) => {
  const key = Object.keys(localStorage).find((key) => key.startsWith("kingtut:game:"));
  const game = { ...JSON.parse(localStorage[key]), log, status: "won", unsent: true };
  for (let days = 1; days <= 100; days++) {
    const [id, touchedAt] = [crypto.randomUUID(), Date.now() - days * 86_400_000];
    const time = new Date(touchedAt).toISOString();
    const date = time.slice(0, 10);
    const when = { touchedAt, startedAt: time, endedAt: time, localDate: date, endedOn: date };
    localStorage[`kingtut:game:${id}`] = JSON.stringify({ ...game, ...when, id });
  }
}"""


def keep_a_history(page: Page) -> None:
    """The page must be a table on `WIN`'s deal. It is left there, with a win a day saved."""
    page.evaluate(ADD_100_WINS, WIN.log)
    page.reload()
    page.wait_for_selector("#saving[data-state=saved]", state="attached", timeout=SENDING_MS)
