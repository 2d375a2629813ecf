// The podium and the awards at the end of a match.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

Element podium(Pass& pass, const wire::Result& result);
Element awards(Pass& pass, const wire::Result& result);

}  // namespace mazechase::view
