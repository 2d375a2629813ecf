// How friends get into this room.
#pragma once

#include "client/session/room_model.hpp"

namespace mazechase::view {

struct Invitation {
  // A tunnel is a long way round for guests at home, and some routers do not lead them to the public address.
  enum class Reach : bool { widest, this_network };

  explicit Invitation(const RoomModel& room, Reach reach = Reach::widest);

  [[nodiscard]] bool is_empty() const { return to_copy.empty(); }

  std::optional<wire::WebRoot> page;  // the server's front page
  std::string link;                   // with the room's secret; empty if the server has no page
  std::string screen_link;            // the same for a big screen
  std::string to_copy;                // the link, or else a host's address
  std::string to_show;                // without the secret, since screens get photographed
  std::string advice;
};

}  // namespace mazechase::view
