packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false

overrides:
  # The root names core with `file:` for npm's sake. pnpm would copy that, and the copy would go stale.
  2048-workspace>@2048/core: workspace:*
