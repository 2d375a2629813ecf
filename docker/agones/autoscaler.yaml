apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: mazechase
spec:
  fleetName: mazechase
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 128 # free rooms to keep at hand
      minCapacity: 256
      maxCapacity: 32000
