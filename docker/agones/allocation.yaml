# Reserves space for one room. ./new-room creates it, and prints the link for the players.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    # A server that is in use and has space comes before a fresh one.
    - matchLabels: { agones.dev/fleet: mazechase, mazechase/takes-rooms: "true" }
      gameServerState: Allocated
      counters:
        rooms: { minAvailable: 1 }
    - matchLabels: { agones.dev/fleet: mazechase }
      gameServerState: Ready
  counters:
    rooms: { action: Increment, amount: 1 }
