// Whose run a lone player races: the one that they came to beat, the one above them in the day's table, or their own
// best. It is played back beside the present one.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/session/room_model.hpp"
#include "common/replay/timeline.hpp"

namespace mazechase::view {

class Rivals {
 public:
  // With each frame in a room. It sets the model's shadow, rival and daily table.
  void follow(Platform& platform, RoomModel& room);

 private:
  void begin_run(Platform& platform, RoomModel& room);
  void follow_table(Platform& platform, RoomModel& room);
  void fetch_next_rival(Platform& platform, const RoomModel& room);
  void race(replay::Recording recording, std::string name, RoomModel& room);

  std::unique_ptr<replay::Timeline> run_;
  bool is_running_ = false;

  std::string maze_;                    // that the table is of
  std::optional<DailyTable::Run> own_;  // the latest
  std::unique_ptr<Download> table_download_;
  std::unique_ptr<Download> rival_download_;
  std::optional<replay::Recording> next_rival_;
};

// To race that run of rush: as today's run on the server of `link` if it is one, and else on this computer.
// Throws InputError for a replay of another game.
Destination race_against(replay::Recording run, const std::optional<wire::ReplayLink>& link, const Platform& platform);

}  // namespace mazechase::view
