#!/usr/bin/env node
import { runCommand } from './commands.ts';

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`spinfall: ${message.replace(/\s*\n\s*/g, ' ')}`);
  process.exitCode = 1;
}
