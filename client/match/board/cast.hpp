#pragma once

#include <optional>
#include <string>

#include "client/art/team_art.hpp"
#include "client/profile/settings.hpp"
#include "common/protocol/outfit.hpp"
#include "common/protocol/words/phrases.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

// Who is in a match, as a roster or a replay tells it.
struct Cast {
  struct Member {
    std::string name;
    std::string remark;  // "bot", "42 ms"
    std::optional<wire::Outfit> outfit;
    std::optional<wire::Phrase> says;
  };

  // In which each seat has the colour that its player chose.
  [[nodiscard]] Palette palette(const Settings& settings) const {
    Palette dressed = settings.palette();
    for (const sim::Seat seat : sim::kAllSeats) {
      const wire::Outfit outfit = members[seat].outfit.value_or(wire::usual_outfit(seat));
      dressed.seats[sim::index(seat)] = settings.palette().seats[wire::index(outfit)];
    }
    return dressed;
  }

  // In a game of teams, all wear their team's.
  [[nodiscard]] Palette palette(const Settings& settings, const sim::State& state) const {
    Palette dressed = palette(settings);
    for (const sim::Seat seat : state.seated) {
      if (const sim::Team team = state.players[seat].team; team != sim::Team::none)
        dressed.seats[sim::index(seat)] = rgb_of(team, settings.palette());
    }
    return dressed;
  }

  // For where there is little room.
  [[nodiscard]] std::string short_name(sim::Seat seat) const {
    constexpr std::size_t kLongest = 10;
    return text::clean_line(members[seat].name, kLongest, text::kMaxNameBytes);
  }

  sim::PerSeat<Member> members;
  sim::SeatSet own;
  sim::SeatSet stood_in;  // a bot is playing for them
  sim::SeatSet waiting;   // have a seat, but are not in the match yet
  int head_count = 1;     // those who have left too
};

}  // namespace mazechase::view
