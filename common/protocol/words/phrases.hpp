// All that players can say to each other. There is no free text, so there is nothing to moderate.
#pragma once

#include <cstdint>

namespace mazechase::wire {

// Each number is fixed, since it is what travels.
enum class Phrase : std::uint8_t {
  smile = 1,
  tears,
  surprise,
  heart,
  hello,
  ready,
  one_moment,
  lets_go,
  another_game,
  yes,
  no,
  thanks,
  help,
  look_out,
  follow_me,
  nice_one,
  oops,
  got_you,
  sorry,
  good_game,
  well_played,
  so_close,
  again,
  bye,
};

inline constexpr Phrase kLastPhrase = Phrase::bye;

constexpr bool is_emote(Phrase phrase) { return phrase <= Phrase::heart; }

}  // namespace mazechase::wire
