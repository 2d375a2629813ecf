#pragma once

#include "client/core/client.hpp"
#include "common/bot/bot.hpp"

namespace mazechase::client {

// Plays a client's seats as a person would: it readies up, presses keys, and asks for the rematch.
class Autopilot {
 public:
  enum class Style : std::uint8_t { smart, random };

  Autopilot(Style style, bot::Strength strength, std::uint64_t seed)
      : style_(style), bot_(strength, seed), dice_(~seed) {}

  // Call it at least once a frame.
  void act(Client& client, wire::Time now);

 private:
  void get_ready(Client& client, wire::Stage stage, wire::Time now);
  void steer(Client& client, wire::Time now);

  Style style_;
  bot::Bot bot_;
  bot::Dice dice_;
  std::optional<wire::Time> ready_at_;
  wire::Time next_press_;
  wire::Frame planned_;
  std::vector<wire::Scene> trail_;
};

}  // namespace mazechase::client
