# In this folder: docker compose up -d
# Settings go in a file .env beside this one, such as MAZECHASE_PASSWORD='swordfish'
name: mazechase

services:
  server:
    image: mazechase
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - "${MAZECHASE_PORT:-26420}:${MAZECHASE_PORT:-26420}/udp" # the game, for its window
      - "${MAZECHASE_HTTP_PORT:-26420}:${MAZECHASE_HTTP_PORT:-26420}/tcp" # the game, for browsers
    # Whole, so that the server sees a misspelt password and refuses to start.
    env_file:
      - path: .env
        required: false
    environment:
      # The server takes off these quotes, and refuses to start if nothing is left. That is what becomes of a secret
      # that Compose takes for a variable.
      MAZECHASE_PASSWORD: "'${MAZECHASE_PASSWORD-(unset)}'"
      MAZECHASE_ADMIN_TOKEN: "'${MAZECHASE_ADMIN_TOKEN-(unset)}'"
      MAZECHASE_PASSWORD_FILE: "'${MAZECHASE_PASSWORD_FILE-(unset)}'"
      MAZECHASE_ADMIN_TOKEN_FILE: "'${MAZECHASE_ADMIN_TOKEN_FILE-(unset)}'"
      MAZECHASE_PORT: ${MAZECHASE_PORT:-26420}
      MAZECHASE_HTTP_PORT: ${MAZECHASE_HTTP_PORT:-26420}
      MAZECHASE_DATA_DIR: ${MAZECHASE_DATA_DIR:-/data}
      MAZECHASE_NAME: ${MAZECHASE_NAME:-(unset)}
      MAZECHASE_PUBLIC_ADDRESS: ${MAZECHASE_PUBLIC_ADDRESS:-(unset)}
      MAZECHASE_PUBLIC_URL: ${MAZECHASE_PUBLIC_URL:-(unset)}
      MAZECHASE_OPEN_ROUTER: ${MAZECHASE_OPEN_ROUTER:-(unset)}
      MAZECHASE_PUBLIC_ROOMS: ${MAZECHASE_PUBLIC_ROOMS:-(unset)}
      MAZECHASE_TRUSTED_PROXIES: ${MAZECHASE_TRUSTED_PROXIES:-(unset)}
      MAZECHASE_VISITOR_HEADER: ${MAZECHASE_VISITOR_HEADER:-(unset)}
      MAZECHASE_UNLOCK: ${MAZECHASE_UNLOCK:-(unset)}
      MAZECHASE_KEY_FILE: ${MAZECHASE_KEY_FILE:-(unset)}
      MAZECHASE_CONFIG: ${MAZECHASE_CONFIG:-(unset)}
      MAZECHASE_BIND: ${MAZECHASE_BIND:-(unset)}
      MAZECHASE_UDP_BIND: ${MAZECHASE_UDP_BIND:-(unset)}
      MAZECHASE_HTTP: ${MAZECHASE_HTTP:-(unset)}
      MAZECHASE_RULES: ${MAZECHASE_RULES:-(unset)}
      MAZECHASE_MODE: ${MAZECHASE_MODE:-(unset)}
      MAZECHASE_MAZE: ${MAZECHASE_MAZE:-(unset)}
      MAZECHASE_PLAYER_MAZES: ${MAZECHASE_PLAYER_MAZES:-(unset)}
      MAZECHASE_BOTS: ${MAZECHASE_BOTS:-(unset)}
      MAZECHASE_BOT_STRENGTH: ${MAZECHASE_BOT_STRENGTH:-(unset)}
      MAZECHASE_TEAMS: ${MAZECHASE_TEAMS:-(unset)}
      MAZECHASE_TWIST: ${MAZECHASE_TWIST:-(unset)}
      MAZECHASE_RULE: ${MAZECHASE_RULE:-(unset)}
      MAZECHASE_CUP: ${MAZECHASE_CUP:-(unset)}
      MAZECHASE_MAX_ROOMS: ${MAZECHASE_MAX_ROOMS:-(unset)}
      MAZECHASE_MAX_CLIENTS: ${MAZECHASE_MAX_CLIENTS:-(unset)}
      MAZECHASE_MAX_CLIENTS_PER_IP: ${MAZECHASE_MAX_CLIENTS_PER_IP:-(unset)}
      MAZECHASE_MAX_REPLAY_BYTES: ${MAZECHASE_MAX_REPLAY_BYTES:-(unset)}
      MAZECHASE_LOG_FORMAT: ${MAZECHASE_LOG_FORMAT:-(unset)}
      MAZECHASE_LOG_LEVEL: ${MAZECHASE_LOG_LEVEL:-(unset)}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

networks:
  # Without IPv6 of its own, the container gets IPv6 players through docker-proxy, which makes them all one address.
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6d:617a:6563::/64

volumes:
  data:
