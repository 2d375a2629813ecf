// The store's records as JSON. The members' names are the keys in stored files.
#pragma once

#include <boost/describe/class.hpp>
#include <boost/json.hpp>

#include "server/core/ports.hpp"

namespace mazechase::replay {

BOOST_DESCRIBE_STRUCT(Finisher, (), (name, place, score, bot, left, stand_in_points, team, won))

}  // namespace mazechase::replay

namespace mazechase::server {

BOOST_DESCRIBE_STRUCT(Score, (), (name, points, variant, player))
BOOST_DESCRIBE_STRUCT(CupOutcome, (), (id, games, standings))

}  // namespace mazechase::server
