import type { NextConfig } from 'next';

// The game needs nothing here. These stop Next from writing AGENTS.md and looking for upgrades.
export default {
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
