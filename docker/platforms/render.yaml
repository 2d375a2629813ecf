# A Blueprint for Render. docs/platforms.md has the steps.
services:
  - type: web
    name: mazechase
    runtime: docker
    plan: free # it has no lasting disk
    dockerfilePath: ./docker/Dockerfile
    dockerContext: .
    healthCheckPath: /healthz
    envVars:
      # Only Render's proxies can reach the port. They begin with Cloudflare's, which overwrites this header.
      - key: MAZECHASE_TRUSTED_PROXIES
        value: 0.0.0.0/0,::/0
      - key: MAZECHASE_VISITOR_HEADER
        value: CF-Connecting-IP
