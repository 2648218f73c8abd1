import { chambersOf, Route } from "../../../static/js/game/route.js";

/** Everything that a route says, for the stars of one player. */
export function survey(tombs, stars) {
  const order = chambersOf(tombs);
  const route = new Route(order, stars);
  return {
    current: route.current?.id ?? null,
    open: order.filter((each) => route.isOpen(each)).map(({ id }) => id),
    after: order.map((each) => route.after(each)?.id ?? null),
    finished: tombs.map((_, at) => !route.leftIn(at + 1)),
  };
}
