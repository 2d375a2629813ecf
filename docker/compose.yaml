# In this folder: docker compose up -d
# Settings go in a file .env beside this one, such as MAZECHASE_PASSWORD=swordfish
name: mazechase

services:
  server:
    image: mazechase
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - "26420:26420/udp" # the game, for its window
      - "26420:26420/tcp" # the game, for browsers
    environment:
      MAZECHASE_PASSWORD: ${MAZECHASE_PASSWORD:-}
      MAZECHASE_ADMIN_TOKEN: ${MAZECHASE_ADMIN_TOKEN:-}
      MAZECHASE_NAME: ${MAZECHASE_NAME:-}
      MAZECHASE_PUBLIC_ADDRESS: ${MAZECHASE_PUBLIC_ADDRESS:-}
      MAZECHASE_PUBLIC_URL: ${MAZECHASE_PUBLIC_URL:-}
      MAZECHASE_MODE: ${MAZECHASE_MODE:-}
      MAZECHASE_BOTS: ${MAZECHASE_BOTS:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
