/** Works out par once a deal that came without one has been won. */

/** @import { Solver } from "../../solver/client.js" */
/** @import { Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @param {Solver} solver
 */
export function findPar(table, solver) {
  async function find() {
    solver.withdraw("par");
    if (!table.position.won || table.record.par) return;
    const par = await solver.ask("par", table.history).catch(() => null);
    if (par) table.learn({ par });
  }
  table.onChange(({ cause, before }) => {
    if (cause === "open" || before.position !== table.position) find();
  });
  find();
}
