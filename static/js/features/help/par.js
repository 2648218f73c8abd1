/** Works out par once a deal that came without one has been won. */

/** @import { Solver } from "../../solver/client.js" */
/** @import { Step, Table } from "../../game/table.js" */

/**
 * @param {Table} table
 * @param {Solver} solver
 * @returns {Step}
 */
export function findPar(table, solver) {
  async function find() {
    solver.withdraw("par");
    const { won, rules } = table.position;
    if (!won || !rules.hasPar || table.record.par) return;
    const par = await solver.ask("par", table.history).catch(() => null);
    if (par) table.learn({ par });
  }
  find();
  return ({ cause, moved }) => (moved || cause === "open") && find();
}
