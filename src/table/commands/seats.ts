import { Refusal } from "../../base/refusal.ts";
import type { Draft } from "../draft.ts";
import type { CommandOf, SeatId } from "../protocol.ts";
import { MAX_DEVICES, MAX_SEATS, seatAt, type Table, type TableSeat } from "../table.ts";

function changeSeat(draft: Draft, id: SeatId, changed: Partial<TableSeat>): void {
  const seats = draft.table.seats.map((seat) => (seat.id === id ? { ...seat, ...changed } : seat));
  draft.change({ seats: seats as unknown as Table["seats"] });
}

function ownSeat(draft: Draft, id: SeatId, deed: string): TableSeat {
  if (id !== draft.actor?.id) draft.needGm(`${deed} someone else's seat`);
  return seatAt(draft.table, id);
}

export function join(draft: Draft, keyHash: string, wanted?: string): SeatId {
  const { seats } = draft.table;
  if (seats.length >= MAX_SEATS)
    throw new Refusal("blocked", `This table is full: it has ${MAX_SEATS} seats.`);
  let number = 1;
  while (seats.some(({ name }) => name === `Player ${number}`)) number++;
  const [id, name] = [draft.world.newKey(), wanted || `Player ${number}`];
  draft.change({ seats: [...seats, { id, name, role: "player", keys: [keyHash] }] });
  draft.note(`${name} sits down`);
  return id;
}

export function issuePass(draft: Draft, id: SeatId, pass: NonNullable<TableSeat["pass"]>): void {
  changeSeat(draft, ownSeat(draft, id, "move").id, { pass });
}

/** Gives a seat to one more device, or to that one alone. */
export function seatDevice(draft: Draft, id: SeatId, keyHash: string, keep: boolean, say = ""): void {
  const { name, keys } = seatAt(draft.table, id);
  changeSeat(draft, id, { keys: [...(keep ? keys : []), keyHash].slice(-MAX_DEVICES), pass: undefined });
  draft.note(`${name}'s seat ${keep ? "opens on" : "moves to"} another device`, say);
}

export function passHolder({ seats }: Table, passHash: string, now: string): TableSeat | undefined {
  return seats.find(({ pass }) => pass?.hash === passHash && pass.until > now);
}

export function renameSeat(draft: Draft, { seat, name }: CommandOf<"rename-seat">): void {
  const before = ownSeat(draft, seat, "rename").name;
  if (before === name) return;
  changeSeat(draft, seat, { name });
  draft.note(`${before} is now called ${name}`);
}

export function removeSeat(draft: Draft, { seat }: CommandOf<"remove-seat">): void {
  draft.needGm("remove a player");
  const { name, role } = seatAt(draft.table, seat);
  if (role === "gm") throw new Refusal("blocked", "A table cannot be without its GM.");
  const [gm, ...players] = draft.table.seats;
  draft.change({ seats: [gm, ...players.filter(({ id }) => id !== seat)] });
  for (const [character, place] of Object.entries(draft.table.places)) {
    if (place.seat === seat) draft.changePlace(character, { seat: null, aim: undefined });
  }
  draft.note(`${name} is removed from the table`);
}

export function renewInvite(draft: Draft): void {
  draft.needGm("renew the invite");
  draft.change({ keys: { invite: draft.world.newKey(), watch: draft.world.newKey() } });
  draft.note("The invite is renewed", "The old invite and the old TV link work no more.");
}
