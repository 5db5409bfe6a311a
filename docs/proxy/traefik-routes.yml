# Traefik tries the longest rule first, so the edge guard receives requests that match no region.
http:
  routers:
    eu:
      rule: Path(`/mcp`) && Header(`Mcp-Param-Region`, `eu`)
      service: eu
    us:
      rule: Path(`/mcp`) && Header(`Mcp-Param-Region`, `us`)
      service: us
    edge:
      rule: Path(`/mcp`)
      service: edge

  services:
    edge:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:3000
    eu:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:3001
    us:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:3002
