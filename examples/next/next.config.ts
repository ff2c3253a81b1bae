import type { NextConfig } from 'next';

// The game needs nothing here.
export default {
  // As in a new Next app. In this mode, nothing may be random while a page prerenders.
  cacheComponents: true,
  partialPrefetching: true,
  // These stop Next from writing AGENTS.md and looking for upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
