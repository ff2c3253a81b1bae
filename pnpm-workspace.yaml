packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false

overrides:
  # The root names core with `file:` for npm's sake. pnpm would copy that, and the copy would go stale.
  2048-workspace>@2048/core: workspace:*
  # 5.1 asks for Node 22, and would make every install on Node 20 warn.
  knip>strip-json-comments: 5.0.3
