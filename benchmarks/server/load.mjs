// Plays the plan that run.py gives it as JSON, prints its figures as JSON, and stops by itself.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { GamenightTable, PeerTable } from "./tables.mjs";

const plan = JSON.parse(process.argv[2]);
const OPENED_AT_ONCE = 20;
const LONGEST_RUN_MS = 1_200_000;
const TICKS_A_SECOND = 100;

/** Of all the server's threads, in the kernel too. */
function serverSeconds() {
  const fields = readFileSync(`/proc/${plan.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

function serverBytes() {
  return 1024 * readFileSync(`/proc/${plan.pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1];
}

async function openTables(count) {
  const tables = [];
  while (tables.length < count) {
    const more = Array.from(
      { length: Math.min(OPENED_AT_ONCE, count - tables.length) },
      () => new (plan.game === "shed" ? PeerTable : GamenightTable)(),
    );
    await Promise.all(more.map((table) => table.open(plan)));
    tables.push(...more);
  }
  return tables;
}

/** Each table moves as soon as it can: to warm up, and then for a turn at each line of input. */
async function playInTurns() {
  const tables = await openTables(plan.tables);
  async function playWhile(goesOn) {
    const [began, cpu, ownCpu] = [performance.now(), serverSeconds(), process.cpuUsage()];
    let moves = 0;
    await Promise.all(
      tables.map(async (table) => {
        for (; goesOn(moves, performance.now() - began); moves++) {
          await table.prepare();
          await table.move();
        }
      }),
    );
    const { user, system } = process.cpuUsage(ownCpu);
    const seconds = (performance.now() - began) / 1000;
    return { moves, seconds, cpu: serverSeconds() - cpu, load_cpu: (user + system) / 1e6 };
  }
  console.log(JSON.stringify(await playWhile((moves) => moves < plan.warm_up)));
  for await (const _ of createInterface({ input: process.stdin })) {
    console.log(JSON.stringify(await playWhile((_, ms) => ms < plan.turn_seconds * 1000)));
  }
}

/** Each table has a move due at every interval, on a schedule of its own. */
async function playToASchedule() {
  const emptyBytes = serverBytes();
  const tables = await openTables(plan.tables);
  const interval = plan.interval * 1000;
  let delays = [];
  for (const [index, table] of tables.entries()) {
    (async () => {
      for (let due = performance.now() + (interval * index) / tables.length; ; due += interval) {
        await table.prepare();
        if (due > performance.now()) await sleep(due - performance.now());
        await table.move();
        // From when it was due, so that a server which falls behind cannot hide it.
        delays.push(performance.now() - due);
      }
    })();
  }
  while (delays.length < plan.warm_up) await sleep(50);
  delays = [];
  const [began, cpu] = [performance.now(), serverSeconds()];
  await sleep(plan.seconds * 1000);
  const seconds = (performance.now() - began) / 1000;
  delays.sort((a, b) => a - b);
  return {
    moves_per_second: delays.length / seconds,
    cpu_per_move: (serverSeconds() - cpu) / delays.length,
    p99_ms: delays[Math.floor(delays.length * 0.99)],
    bytes_per_table: (serverBytes() - emptyBytes) / tables.length,
  };
}

/** The cost of a move in each of several stretches of the same games. */
async function playInStretches() {
  const tables = await openTables(plan.tables);
  const costs = [];
  for (let stretch = 0; stretch < plan.stretches; stretch++) {
    const cpu = serverSeconds();
    let moves = 0;
    await Promise.all(
      tables.map(async (table) => {
        for (let made = 0; made < plan.moves && !table.isOver; made++, moves++) await table.move();
      }),
    );
    costs.push((serverSeconds() - cpu) / moves);
  }
  return { first: costs[0], middle: costs[costs.length >> 1], last: costs.at(-1) };
}

setTimeout(() => process.exit(1), LONGEST_RUN_MS);
if (plan.turn_seconds) await playInTurns();
else console.log(JSON.stringify(await (plan.stretches ? playInStretches() : playToASchedule())));
process.exit(0);
