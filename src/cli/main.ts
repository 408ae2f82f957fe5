#!/usr/bin/env node
import { games } from "../games/registry.ts";

console.log(games.map(({ id, summary }) => `${id}: ${summary}`).join("\n"));
