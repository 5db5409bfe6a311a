global:
  checkNewVersion: false
  sendAnonymousUsage: false

entryPoints:
  mcp:
    address: 127.0.0.1:8080

providers:
  file:
    filename: traefik-routes.yml
