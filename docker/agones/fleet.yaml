apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: mazechase
spec:
  replicas: 2
  scheduling: Packed
  # An update never deletes a server that is in use. This label stops it getting new rooms, so that it runs empty.
  allocationOverflow:
    labels: { mazechase/takes-rooms: "false" }
  template:
    metadata:
      labels: { mazechase/takes-rooms: "true" }
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 26420
          protocol: UDP
        # Browsers come here. Agones' guides open its ports in the firewall only for UDP, so open them for TCP too.
        - name: page
          portPolicy: Dynamic
          containerPort: 26420
          protocol: TCP
      health:
        periodSeconds: 5
        failureThreshold: 3
      counters:
        rooms:
          count: 0
          capacity: 128
      eviction:
        safe: Always # a draining server ends within agones-drain-seconds, which is under 10 minutes
      template:
        spec:
          # A Service named mazechase would otherwise set MAZECHASE_PORT.
          enableServiceLinks: false
          terminationGracePeriodSeconds: 570
          containers:
            - name: mazechase
              image: mazechase:2.0.0 # replace with the name that you pushed it under
              env:
                - { name: MAZECHASE_MAX_ROOMS, value: "128" } # the counter's capacity
                - { name: MAZECHASE_AGONES_DRAIN_SECONDS, value: "540" }
                - { name: MAZECHASE_LOG_FORMAT, value: json }
                # One key for the Fleet, since its servers take over each other's addresses and ports.
                - { name: MAZECHASE_KEY_FILE, value: /secrets/server.key }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              resources:
                requests: { cpu: 500m, memory: 64Mi }
                limits: { memory: 256Mi } # players' mazes alone may take 160 MiB
              volumeMounts:
                - { name: data, mountPath: /data }
                - { name: secrets, mountPath: /secrets, readOnly: true }
          securityContext:
            runAsNonRoot: true
            fsGroup: 10001
            seccompProfile: { type: RuntimeDefault }
          volumes:
            - name: data
              emptyDir: { sizeLimit: 2Gi }
            - name: secrets
              secret: { secretName: mazechase }
