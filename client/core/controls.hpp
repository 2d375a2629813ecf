// Key presses on their way to the server, and the clock that stamps them.
#pragma once

#include "client/core/frame_clock.hpp"
#include "common/protocol/packets.hpp"
#include "common/protocol/scene.hpp"

namespace mazechase::client {

class Controls {
 public:
  // A player who steers by a big screen sees no frame here to aim at, and wants the turn to show there soon.
  enum class Timing : bool { as_seen, at_once };

  // Without `stamped`, a press asks to be applied as soon as it arrives.
  explicit Controls(bool stamped) : stamped_(stamped) {}
  void set_timing(Timing timing) { timing_ = timing; }

  // Both are true if there is now something new to send. A press during the countdown is held until its end.
  bool press(sim::Seat seat, sim::Direction direction, const wire::Scene& newest, wire::Time now);
  bool release_held(const wire::Scene& newest, wire::Time now);

  void sent(wire::PacketNumber number, wire::Time now);

  // With each packet whose snapshot was of a newer `frame`.
  void confirm(const wire::ServerPacket& packet, wire::Frame frame, wire::Time now);

  // The frame that the player sees: a press made now reaches the server in time for the next one.
  [[nodiscard]] double present(const wire::Scene& newest, wire::Time now) const;

  [[nodiscard]] std::span<const wire::Press> pending() const { return {pending_.data(), pending_.size()}; }
  [[nodiscard]] sim::Direction held(sim::Seat seat) const { return held_[seat]; }
  [[nodiscard]] std::uint32_t applied() const { return applied_; }
  [[nodiscard]] const wire::RoundTrip& round_trip() const { return round_trip_; }
  void fill(wire::ClientPacket& packet) const;

 private:
  struct Sent {
    wire::PacketNumber number{};
    wire::Time at;
  };

  bool stamped_;
  Timing timing_ = Timing::as_seen;
  FrameClock clock_{FrameClock::Edge::ahead};
  std::array<Sent, 128> sent_{};
  wire::RoundTrip round_trip_;
  std::uint32_t applied_ = 0;
  decltype(wire::ClientPacket::presses) pending_;
  sim::PerSeat<sim::Direction> held_{};
};

}  // namespace mazechase::client
