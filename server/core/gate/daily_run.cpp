#include "server/core/gate/daily_run.hpp"

#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"

namespace mazechase::server {

void direct_to_daily_run(Session& session, const Registry::Rooms& rooms, wire::Entropy& entropy) {
  constexpr std::size_t kNameLetters = 10;
  wire::Join& join = session.join;
  join.intent = wire::Intent::play;
  join.names.resize(1);
  join.settings = {.rules = std::string(maze::kDailyRules),
                   .mode = std::string(maze::kDailyMode),
                   .maze = std::string(maze::kTodaysMaze),
                   .bots = 0,
                   .length = sim::Length::usual,
                   .teams = 0,
                   .house = sim::HouseRules(),
                   .cup = 0};
  join.room = kDailyRoomPrefix + wire::random_word(entropy, kNameLetters);
  for (const auto& [key, room] : rooms) {
    if (room.is_a_daily_run() && room.holds_seat_for(session)) join.room = room.name();
  }
}

std::string daily_player_of(const wire::Join& join, const ReplayKeys& keys) {
  // No replay has such a name, so this key opens none.
  return keys.key_of(join.device ? "/device\n" + std::string(wire::as_text(*join.device))
                                 : "/name\n" + join.names.front());
}

}  // namespace mazechase::server
