packages:
  - packages/*
  - packages/interop/frameworks
  - packages/interop/runtimes

allowBuilds:
  bun: true
  deno: true
  esbuild: true
  workerd: true
  core-js-pure: false
  protobufjs: false

minimumReleaseAgeExclude:
  - "@hono/node-server@2.2.1"
