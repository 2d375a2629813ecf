# The server with a link from anywhere, through Cloudflare, whose computers carry that traffic. It needs no account, no
# domain and no router. In this folder:
#   docker compose up -d
#   docker compose logs tunnel    # has the link, which is a new one at each start of the tunnel
name: mazechase

# Included and not extended, because only that brings ../.env along, and with it the password.
include:
  - path: [../compose.yaml, behind-tunnel.yaml]

services:
  tunnel:
    image: cloudflare/cloudflared
    restart: unless-stopped
    command: tunnel --no-autoupdate --protocol auto --url http://server:${MAZECHASE_HTTP_PORT:-26420}
    networks:
      tunnel:
        ipv4_address: 172.26.42.2
    read_only: true
    cap_drop: [ALL]
